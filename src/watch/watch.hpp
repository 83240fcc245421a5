// Running a student's program under its language's watcher, to see where it goes wrong.
#pragma once

#include "judge/contestant.hpp"
#include "watch/suspects/lead.hpp"

namespace kit2048 {

class Watcher {
public:
    explicit Watcher(const Contestant& contestant);

    // `failures` have answers that can be read. The one that the report shows comes first.
    // `named` is the mistake that gives all the program's answers, if one does.
    std::optional<Lead> find_lead(const std::vector<Observation>& failures,
                                  const Mistake* named = nullptr) const;

    // The boards that it holds on this case, as a tree.
    Sentence tree_of(const Case& item) const;

    // The same, as steps.
    std::vector<Sighting> replay_of(const Observation& seen) const;

private:
    const Run& record_boards(Recording& recording, const Case& item) const;
    // In detail from `moment` on, if that is not negative.
    std::string trace_of(const Case& item, int moment, int lines) const;
    // Returns the number of the run.
    int record(Recording& recording, const Case& item, int moment, int lines) const;
    std::optional<Lead> lead_on_search(const Observation& failure, const Mistake* named) const;

    Contestant watched_;
};

// A board on which every move does something different, and each kind of merge occurs.
Board rich_board();

}  // namespace kit2048
