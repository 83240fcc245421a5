#include "judge/contestant.hpp"

#include "base/text.hpp"
#include "judge/calls.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

std::optional<std::vector<Answer>> answers_printed(const Contestant& contestant, const Input& input,
                                                   std::string_view output) {
    const auto& callee = contestant.program.callee;
    return callee ? answers_of_calls(*callee, input, output)
                  : read_answers(contestant.problem, input, output, contestant.leniency.reading);
}

Attempt attempt_by(const Contestant& contestant, Job job, const Test& test) {
    const auto& [problem, sandbox, program, leniency, host_failures] = contestant;
    job.input = contestant.input_of(test.input);
    Attempt attempt{test, Verdict::accepted, sandbox.run(job)};
    Outcome& outcome = attempt.outcome;
    attempt.was_hosted = job.is_host;
    if (leniency.ignores_exit_status && has_only_bad_status(outcome, program)) {
        outcome.code = 0;
    }
    const auto answers =
        outcome.succeeded() ? answers_printed(contestant, test.input, outcome.out) : std::nullopt;
    if (answers != test.answers) {
        attempt.verdict = outcome.succeeded() ? Verdict::wrong_answer
                                              : verdict_of_failure(outcome, *program.language);
    }
    for (std::size_t i = 0; i < test.input.size() && (answers || test.input.size() == 1); ++i) {
        attempt.observations.push_back({test.input[i], test.answers[i],
                                        answers ? std::optional(answers->at(i)) : std::nullopt});
    }
    // A hundred attempts are kept, and each may have printed megabytes.
    const std::size_t kept = 4 * job.input.size() + (1 << 16);
    if (attempt.failed() && outcome.out.size() > 2 * kept) {
        outcome.out =
            outcome.out.substr(0, kept) + "\n…\n" + outcome.out.substr(outcome.out.size() - kept);
    }
    return attempt;
}

}  // namespace

Attempt Contestant::attempt(const Test& test) const {
    return attempt_by(*this, program.job, test);
}

Attempt Contestant::attempt_quickly(const Test& test) const {
    if (program.host && host_failures == 0) {
        // Anywhere near the time limit, only a fresh process can tell.
        Job job = *program.host;
        job.limits.milliseconds = program.job.limits.milliseconds / 3;
        Attempt hosted = attempt_by(*this, job, test);
        if (!hosted.outcome.channel.empty()) {
            return hosted;
        }
        ++host_failures;
    }
    return attempt(test);
}

std::string Contestant::input_of(const Input& input) const {
    if (program.callee) {
        return calls_text(*program.callee, input);
    }
    // The keys have no digit, which could pass for more input.
    return input_text(problem, input) + (leniency.presses_keys ? "\n\n\n\nq\n" : "");
}

std::optional<std::vector<Answer>> Contestant::answers_in(const Input& input,
                                                          const BatchResult& run) const {
    return run.has_ended_well || leniency.ignores_exit_status
               ? answers_printed(*this, input, run.out)
               : std::nullopt;
}

Subject Contestant::subject() const {
    return {problem, problem.search ? search_form : move_form,
            [this](const Input& input) { return attempt(answered(problem, "", input)); },
            [this](const Input& input) { return attempt_quickly(answered(problem, "", input)); }};
}

}  // namespace kit2048
