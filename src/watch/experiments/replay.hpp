// Proving suspects guilty, one fault after another, by running the program with them corrected.
#pragma once

#include "judge/observation.hpp"
#include "watch/experiments/watcher.hpp"
#include "watch/suspects/suspect.hpp"

namespace kit2048 {

struct Conviction {
    Lineup guilty;
    int passed;  // Of the trials, with this and all earlier ones corrected.
    int nearer;  // Their answers came nearer with this correction.
};

struct Replay {
    Rules rules{};
    // If not, the program does something that its language leaves undefined, or cannot be watched.
    bool fails_as_graded = false;
    Survey survey{};  // Of the program as it is.
    std::vector<Conviction> convictions{};
    std::vector<Observation> trials{};  // With their answers once all convictions are corrected.
    int passed_before = 0;

    std::vector<Correction> corrections() const;
};

// A few small cases from what is known of the program: first `example`, and then other failures
// and passes of every direction.
std::vector<Observation> trials_among(const Observation& example,
                                      std::vector<Observation> observations);

// The same, of those that can be watched. If the example cannot, the smallest failure that can is
// first. None if there is no such failure.
std::vector<Observation> watchable_trials(const Problem& problem, const Observation& example,
                                          std::vector<Observation> observations);

// The first trial has failed.
Replay replay(const Watcher& watcher, const std::vector<Observation>& trials);

}  // namespace kit2048
