// Judging a whole program.
#pragma once

#include "judge/contestant.hpp"
#include "judge/options.hpp"

namespace kit2048 {

struct ProgramEvidence {
    std::vector<Test> scored;
    // On the scored tests, in order, without those that were skipped. Then on those made to be
    // slow.
    std::vector<Attempt> attempts{};
    int slow_time_outs = 0;  // They are advice, and no attempts.

    int not_run() const {
        return static_cast<int>(scored.size() - std::min(scored.size(), attempts.size()));
    }

    // Null if it passed.
    const Attempt* first_failure() const;
};

// All that a report may draw on: an instructor's own inputs are private.
ProgramEvidence without_extra_inputs(ProgramEvidence evidence);

ProgramEvidence run_suite(const Contestant& contestant, const GradeOptions& options);

Grade grade_of(const ProgramEvidence& evidence);

}  // namespace kit2048
