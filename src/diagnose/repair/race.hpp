// Finding, among many mends, those that pass some tests or most of them, with few runs.
#pragma once

#include "diagnose/repair/edits.hpp"
#include "diagnose/repair/workbench.hpp"

namespace kit2048 {

class Race {
public:
    // Every run has the changes of `base` made.
    Race(Workbench& workbench, Patch base, const std::vector<const BenchTest*>& tests);

    const Patch& base() const { return base_; }

    // Without a mend.
    int failures() const { return failures_; }
    int passes() const { return static_cast<int>(tests_.size()) - failures_; }

    // Those that pass every test, in the order given.
    std::vector<Mend> winners(std::vector<Mend> mends);

    bool has_had_winner() const { return has_had_winner_; }

    // Of those that winners() has run, one that leaves few failures, if any does.
    std::optional<Mend> near_winner(std::vector<Mend> mends);

    // A few that pass more tests than the base does, the best first.
    std::vector<Mend> gainers(std::vector<Mend> mends);

private:
    struct Hurdle {
        const BenchTest* test;
        long most_steps;  // Many times what the base takes, so that an endless loop ends soon.
    };

    void run_up_to(std::size_t count, const std::vector<Mend>& mends);
    long passes_of(const Mend& mend, std::size_t count) const;

    Workbench& workbench_;
    Patch base_;
    std::vector<Hurdle> tests_;  // A few that the base fails come first.
    int failures_ = 0;
    bool has_had_winner_ = false;
    std::map<Mend, std::vector<bool>> passed_;
};

}  // namespace kit2048
