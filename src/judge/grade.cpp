#include "judge/grade.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {

Verdict verdict_of_failure(const Outcome& outcome, const Language& language) {
    switch (outcome.ending) {
        case Ending::time_limit:
            return Verdict::time_limit;
        case Ending::memory_limit:
            return Verdict::memory_limit;
        case Ending::output_limit:
            return Verdict::output_limit;
        default:
            const auto is_said = [&](const std::string& sign) {
                return mentions(outcome.err, sign);
            };
            return std::ranges::any_of(language.out_of_memory, is_said) ? Verdict::memory_limit
                                                                        : Verdict::runtime_error;
    }
}

bool has_only_bad_status(const Outcome& outcome, const Program& program) {
    return outcome.ending == Ending::exited && outcome.code != 0 &&
           !program.language->crash(split(outcome.err, "\n"), program);
}

Grade grade_of_unbuilt(const Program& program) {
    if (mentions(program.compilation.err, "No space left on device")) {
        throw Error(say("the compiler ran out of disk space"));
    }
    return {.verdict = Verdict::compile_error,
            .timed_out = program.compilation.ending == Ending::time_limit};
}

}  // namespace kit2048
