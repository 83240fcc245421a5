// The kit's values as the page takes them, and back.
#pragma once

#include "report/json.hpp"
#include "tutor/hints.hpp"

namespace kit2048 {

// The user's own comes first.
std::vector<const Problem*> problems_of(const Workspace& workspace);
const Problem& problem_in(const Json& request, const Workspace& workspace);

// The course, the problems and the attempts.
Json stages_view(const Workspace& workspace);
Json state_view(const Workspace& workspace);

Json result_view(const Result& result);
Json hint_view(const Hint& hint);

// From "board" and "direction". Throws an InputError unless the board is a square of tiles.
Case case_from(const Json& request);

}  // namespace kit2048
