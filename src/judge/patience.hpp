// Which tests are still worth running. The clock never decides about one that can earn points.
#pragma once

#include <set>

#include "judge/subject.hpp"

namespace kit2048 {

// Tests in groups that are already lost only serve the diagnosis. Any program gets this many, and
// a quick one gets more, until they have taken half a time limit. A broken limit ends them.
inline constexpr int tests_owed_to_diagnosis = 8;

// A program that breaks a limit in this many groups, before any run has ended, is given up.
inline constexpr int most_groups_without_an_end = 5;

// A group with no failure is run to its end, so the wait is at most one broken limit a group.
class Patience {
public:
    explicit Patience(const Program& program)
        : program_(program), spare_milliseconds_(program.job.limits.milliseconds / 2) {}

    void note(const Attempt& attempt);
    bool allows(const Test& test) const;

private:
    const Program& program_;
    std::set<std::string> lost_groups_;
    int spare_tests_ = tests_owed_to_diagnosis;
    int spare_milliseconds_;
    bool has_broken_limit_ = false;
    bool has_ever_ended_ = false;
};

}  // namespace kit2048
