#include "diagnose/undefined.hpp"

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "languages/language.hpp"
#include "watch/experiments/watcher.hpp"

namespace kit2048 {
namespace {

// A host has a small stack, Python's on request, so recursion overflows it before any other limit.
std::optional<Outcome> overflow_in_host(const Contestant& contestant, const Test& test) {
    Contestant hosted = contestant;
    hosted.host_failures = 0;
    hosted.program.host->environment.emplace_back("KIT2048_SHALLOW=1");
    Outcome outcome = hosted.attempt_quickly(test).outcome;
    return is_endless_recursion(outcome, contestant.program) ? std::optional(std::move(outcome))
                                                             : std::nullopt;
}

}  // namespace

std::optional<Outcome> sanitizers_objection(const Contestant& contestant,
                                            const std::vector<Test>& tests) {
    const Rebuild build = contestant.program.language->build_sanitized;
    if (build == nullptr) {
        return std::nullopt;
    }
    Contestant sanitized{contestant.problem, contestant.sandbox,
                         build(contestant.sandbox, contestant.program), contestant.leniency};
    // So that endless recursion overflows the stack before it uses up the memory.
    int& stack_mb = sanitized.program.job.limits.stack_mb;
    stack_mb = std::min(stack_mb, 128);
    for (std::size_t i = 0; i < tests.size() && sanitized.program.compilation.succeeded(); ++i) {
        Outcome outcome = sanitized.attempt(tests[i]).outcome;
        if (contestant.program.language->sanitizer_objected(outcome)) {
            return outcome;
        }
        if (outcome.ending == Ending::time_limit) {
            break;  // Such a build is many times slower, and the inputs only grow from here.
        }
    }
    return std::nullopt;
}

std::optional<Outcome> closer_look(const Contestant& contestant, const Attempt& attempt) {
    if (contestant.program.host && attempt.verdict == Verdict::memory_limit) {
        return overflow_in_host(contestant, attempt.test);
    }
    // What is undefined on a tiny board may pass unnoticed in another build.
    std::vector tests{attempt.test};
    const Input rich{rich_case(contestant.problem)};
    if (attempt.verdict == Verdict::memory_limit && is_legal(contestant.problem, rich)) {
        tests.insert(tests.begin(), answered(contestant.problem, "", rich));
    }
    return attempt.verdict != Verdict::time_limit && attempt.verdict != Verdict::output_limit
               ? sanitizers_objection(contestant, tests)
               : std::nullopt;
}

Diagnosis with_closer_look(Diagnosis diagnosis, const Contestant& contestant,
                           const Attempt& attempt, const std::optional<Outcome>& closer) {
    const Program& program = contestant.program;
    if (closer) {
        diagnosis.details = crash_details(*closer, program);
    }
    if (is_endless_recursion(closer.value_or(attempt.outcome), program)) {
        diagnosis.headline = say("its recursion seems endless");
        diagnosis.cause = Cause::search;
        diagnosis.details = {};  // The stack runs out at any line, most often an innocent one.
        diagnosis.explanation =
            say("It ran out of stack. Check that the recursive function has a case in which it "
                "returns without calling itself, and that every call gets nearer to that case.");
    } else if (closer && attempt.outcome.succeeded()) {
        diagnosis.findings.push_back(
            say("A sanitizer build stopped at the place above. It is worth mending, but "
                "perhaps unrelated: programs with correct answers do such things too."));
    }
    return diagnosis;
}

}  // namespace kit2048
