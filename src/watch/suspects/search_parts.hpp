// Which function of a search plays which part.
#pragma once

#include "watch/suspects/lead.hpp"

namespace kit2048 {

// The calls of the search that come from outside it.
std::vector<const Frame*> entries_of(const Study& study, int run);

// The function that decides which moves are played.
Location searcher(const Study& study, const Sentence& note);

// A search that is entered once for each first move has those chosen by its caller.
Location chooser(const Study& study, const Descendant& last);

// Whether the best tile is kept by the moves themselves, as they merge.
bool scores_as_it_merges(const Study& study, const Location& scorer);

// Whether this function is given boards, but in all of run 1 none that has the answer on it.
bool is_never_shown(const Study& study, const Location& scorer, int answer);

// Where the best tile so far is kept, or a board's largest tile is found.
std::vector<Location> scorers(const Study& study, int answer);

}  // namespace kit2048
