// Running a student's program under its language's watcher.
#pragma once

#include "judge/contestant.hpp"
#include "watch/suspects/correction.hpp"

namespace kit2048 {

// How much of a run to record, in looks at its variables.
enum class Look { start = 3000, whole = 20'000, every_line = 60'000 };

class Watcher {
public:
    // If the program cannot be watched, every trace is empty and every answer missing.
    explicit Watcher(const Contestant& contestant, int jobs = 1);

    const Problem& problem() const { return watched_.problem; }
    const Rules& rules() const { return problem().rules; }

    // Adds a run for each case.
    void record(Recording& recording, const std::vector<std::pair<Case, Look>>& cases,
                const std::vector<Correction>& corrections = {}) const;

    std::vector<std::optional<Answer>> answers(const std::vector<Case>& cases,
                                               const std::vector<Correction>& corrections) const;

private:
    std::vector<BatchResult> run(const std::vector<BatchRun>& runs) const;

    Contestant watched_;
    mutable BatchRunner runner_;
};

// The settings of one run, as docs/watcher.md gives them. With no look it writes no trace.
std::string watcher_settings(const Case& item, std::optional<Look> look,
                             const std::vector<Correction>& corrections, const Rules& rules);

// Only square boards are watched, and only under rules that the kit knows. Several moves are, if
// the problem has no case of one.
bool can_watch(const Problem& problem, const Case& item);

// On its board every move does something different, and each kind of merge occurs.
Case rich_case(const Problem& problem, Direction direction = Direction::left);

}  // namespace kit2048
