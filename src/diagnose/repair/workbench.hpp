// Running a program with any of many changes made, from one build.
#pragma once

#include "diagnose/repair/code.hpp"
#include "languages/batch.hpp"

namespace kit2048 {

struct BenchTest {
    std::string input;
    std::function<bool(const BatchResult&)> accepts;
    long most_steps;
};

// Far more than any correct program takes on these cases.
long steps_allowed_for(const Input& input);

struct BenchRun {
    Patch patch;
    const BenchTest* test;
    long most_steps = test->most_steps;
};

struct BenchResult : BatchResult {
    bool passed = false;
    long steps = 0;
    // If the steps ran out: the loop that had gone round most often.
    int busiest_line = 0;
    long rounds = 0;
};

class Workbench {
public:
    // `changes` are all that a patch may hold.
    Workbench(Sandbox& sandbox, const Code& code, const Patch& changes, int jobs);

    bool is_built() const { return runner_.has_value(); }
    bool can_try(const Patch& patch) const;
    std::vector<BenchResult> run(const std::vector<BenchRun>& runs);

    // The work so far, counted in runs and steps. It is the same on any machine.
    double nominal_seconds() const { return nominal_seconds_; }
    void allow(double seconds) { allowed_seconds_ = seconds; }
    bool is_spent() const { return nominal_seconds_ > allowed_seconds_; }
    double seconds_for(long steps) const;  // Of one run.

private:
    std::string settings_of(const BenchRun& run) const;

    const Bench& bench_;
    long nanoseconds_a_step_;
    std::vector<Switch> switches_;
    std::map<Change, std::pair<std::size_t, std::size_t>> choices_;  // A switch, and its text.
    std::optional<BatchRunner> runner_;
    std::map<BatchRun, BenchResult> known_;
    double nominal_seconds_ = 0;
    double allowed_seconds_ = 0;
};

}  // namespace kit2048
