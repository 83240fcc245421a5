#include "diagnose/program_failure.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/findings.hpp"
#include "diagnose/inquiry.hpp"
#include "diagnose/slips.hpp"
#include "languages/gcc.hpp"
#include "languages/gcc_messages.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

constexpr int most_shrink_runs = 300;

const Observation* failure_in(const Attempt& attempt) {
    const auto failure = std::ranges::find_if(attempt.observations, &Observation::failed);
    return failure == attempt.observations.end() ? nullptr : &*failure;
}

// The failed attempt as it stands.
Diagnosis shown(const Contestant& contestant, const Attempt& attempt) {
    const Problem& problem = contestant.problem;
    const std::string expected = expected_output(problem, attempt.test);
    Drawing drawing;
    if (const Observation* const failure = failure_in(attempt)) {
        const Sentence which =
            say("case {number}", {{"number", failure - attempt.observations.data() + 1}});
        const Form& form = contestant.subject().form;
        drawing = form.draw(*failure, joined({attempt.test.input.size() > 1 ? which : Sentence(),
                                              problem.moves ? Sentence() : form.ask(failure->item)},
                                             ", "));
    }
    const bool has_answered = attempt.outcome.succeeded();
    return {
        .headline = has_answered ? say("wrong answer")
                                 : failure_headline(attempt.outcome, contestant.program),
        .counterexample = Counterexample{drawing, input_text(problem, attempt.test.input), expected,
                                         excerpt(attempt.outcome.out, expected.size() + 2000)},
        .details = has_answered ? Sentence() : crash_details(attempt.outcome, contestant.program)};
}

// The run of a sanitizer build on the first of the tests that it objects to.
std::optional<Outcome> sanitizers_objection(const Contestant& contestant,
                                            const std::vector<Test>& tests) {
    const Program& plain = contestant.program;
    const Rebuild build = plain.language->build_sanitized;
    if (build == nullptr) {
        return std::nullopt;
    }
    Contestant sanitized{contestant.problem, contestant.sandbox, build(contestant.sandbox, plain)};
    sanitized.program.job = with_line_numbers(sanitized.program.job);
    for (std::size_t i = 0; i < tests.size() && sanitized.program.compilation.succeeded(); ++i) {
        Outcome outcome = sanitized.attempt(tests[i]).outcome;
        if (sanitizer_objected(outcome)) {
            return outcome;
        }
        if (outcome.ending == Ending::time_limit) {
            break;  // Such a build is many times slower, and the inputs only grow from here.
        }
    }
    return std::nullopt;
}

Diagnosis with_sanitizers_finding(Diagnosis diagnosis, const Contestant& contestant,
                                  const Test& test) {
    if (const auto objection = sanitizers_objection(contestant, {test})) {
        diagnosis.details = crash_details(*objection, contestant.program);
    }
    return diagnosis;
}

bool is_right_case_by_case(const Inquiry& inquiry, const Input& input) {
    constexpr std::size_t most_cases = 10;
    return input.size() > 1 && input.size() <= most_cases &&
           std::ranges::none_of(input,
                                [&](const Case& item) { return inquiry.probe(item).failed(); });
}

Diagnosis diagnose_failure(const Contestant& contestant, const ProgramEvidence& evidence) {
    const Attempt& first = *evidence.first_failure();
    Inquiry inquiry{contestant.subject()};
    std::vector<Input> failures;
    for (const Attempt& attempt : evidence.attempts) {
        inquiry.note(attempt);
        if (attempt.verdict == first.verdict) {
            failures.push_back(attempt.test.input);
        }
    }
    // A run that hits a limit is too slow to repeat hundreds of times. The suite starts small.
    const bool is_quick =
        first.verdict == Verdict::wrong_answer || first.verdict == Verdict::runtime_error;
    const Attempt example =
        is_quick ? inquiry.shrunk(failures, first.verdict, most_shrink_runs).value_or(first)
                 : first;
    Diagnosis diagnosis = shown(contestant, example);
    if (const auto slip = find_slip(contestant, evidence.attempts)) {
        diagnosis.slip = slip->id;
        diagnosis.headline = slip->headline;
        diagnosis.findings = {slip->explanation};
        return diagnosis;
    }
    if (is_quick && is_right_case_by_case(inquiry, example.test.input)) {
        diagnosis.findings = {state_not_reset()};
    } else if (is_quick && failure_in(example) != nullptr) {
        diagnosis = inquiry.explained(diagnosis, *failure_in(example));
    }
    const bool may_stray = is_quick || first.verdict == Verdict::memory_limit;
    return may_stray && !diagnosis.mistake
               ? with_sanitizers_finding(diagnosis, contestant, example.test)
               : diagnosis;
}

Diagnosis diagnose_pass(const Contestant& contestant, const ProgramEvidence& evidence,
                        bool sanitize) {
    Diagnosis diagnosis{say_counted(std::ssize(evidence.attempts), "accepted on {count} test",
                                    "accepted on {count} tests")};
    if (const auto objection =
            sanitize ? sanitizers_objection(contestant, evidence.scored) : std::nullopt) {
        diagnosis.details = crash_details(*objection, contestant.program);
        diagnosis.warnings = {
            say("the answers are right, but a sanitizer build found this: {finding}",
                {{"finding", crash_summary(*objection, contestant.program)}})};
    }
    return diagnosis;
}

}  // namespace

Diagnosis diagnose(const Contestant& contestant, const ProgramEvidence& evidence, bool sanitize) {
    Diagnosis diagnosis = evidence.first_failure() != nullptr
                              ? diagnose_failure(contestant, evidence)
                              : diagnose_pass(contestant, evidence, sanitize);
    if (evidence.slow_time_outs > 0) {
        diagnosis.warnings.insert(
            diagnosis.warnings.begin(),
            say_counted(evidence.slow_time_outs,
                        "it ran out of time on {count} large board made to be slow. That is not in "
                        "the score, but a judge may have such boards. See chapter 8.",
                        "it ran out of time on {count} large boards made to be slow. That is not "
                        "in the score, but a judge may have such boards. See chapter 8."));
    }
    if (evidence.not_run() > 0) {
        diagnosis.findings.push_back(say_counted(
            evidence.not_run(), "After it broke a limit twice, the last test was not run.",
            "After it broke a limit twice, the last {count} tests were not run."));
    }
    return diagnosis;
}

Diagnosis diagnose_own_input(const Contestant& contestant, const Attempt& attempt, bool sanitize) {
    Diagnosis diagnosis =
        attempt.failed() ? shown(contestant, attempt)
                         : Diagnosis{say("right on your input; the kit's own tests were not run")};
    if (!is_legal(contestant.problem, attempt.test.input)) {
        diagnosis.warnings = {
            say("this input is outside the judge's limits, so a right program may fail it.")};
    }
    return sanitize || attempt.verdict == Verdict::runtime_error
               ? with_sanitizers_finding(diagnosis, contestant, attempt.test)
               : diagnosis;
}

}  // namespace kit2048
