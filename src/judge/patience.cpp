#include "judge/patience.hpp"

#include "base/text.hpp"

namespace kit2048 {
namespace {

// The stack is a limit too, and a program can make it one that takes seconds to fill.
bool broke_a_limit(const Attempt& attempt, const Program& program) {
    const Outcome& outcome = attempt.outcome;
    if (outcome.ending != Ending::exited && outcome.ending != Ending::signalled) {
        return true;
    }
    const auto crash = attempt.failed() ? program.language->crash(split(outcome.err, "\n"), program)
                                        : std::nullopt;
    return attempt.verdict == Verdict::memory_limit || (crash && crash->is_endless_recursion);
}

}  // namespace

void Patience::note(const Attempt& attempt) {
    if (lost_groups_.contains(attempt.test.group)) {
        --spare_tests_;
        spare_milliseconds_ -= attempt.outcome.milliseconds;
    } else if (attempt.failed()) {
        lost_groups_.insert(attempt.test.group);
    }
    (broke_a_limit(attempt, program_) ? has_broken_limit_ : has_ever_ended_) = true;
}

bool Patience::allows(const Test& test) const {
    if (lost_groups_.contains(test.group)) {
        return !has_broken_limit_ && (spare_tests_ > 0 || spare_milliseconds_ > 0);
    }
    return has_ever_ended_ || std::ssize(lost_groups_) < most_groups_without_an_end;
}

}  // namespace kit2048
