#include "judge/contestant.hpp"

#include "base/text.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

// Nothing unless the output has the right labels, and the right count of numbers after each.
std::optional<std::vector<Answer>> read_answers(const Problem& problem, const Attempt& attempt) {
    const std::vector<std::string_view> words = split(attempt.outcome.out);
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Answer& expected : attempt.test.answers) {
        const std::string label = label_line(problem, static_cast<int>(answers.size()) + 1);
        for (const std::string_view part : split(label)) {
            if (word == words.end() || *word++ != part) {
                return std::nullopt;
            }
        }
        Answer& answer = answers.emplace_back();
        for (; answer.size() < expected.size(); ++word) {
            const auto number = word == words.end() ? std::nullopt : to_int(*word);
            if (!number || std::to_string(*number) != *word) {
                return std::nullopt;
            }
            answer.push_back(*number);
        }
    }
    return word == words.end() ? std::optional(answers) : std::nullopt;
}

std::vector<Observation> observations_of(const Problem& problem, const Attempt& attempt) {
    const Test& test = attempt.test;
    const auto answers =
        attempt.outcome.succeeded() ? read_answers(problem, attempt) : std::nullopt;
    std::vector<Observation> observations;
    for (std::size_t i = 0; i < test.input.size() && (answers || test.input.size() == 1); ++i) {
        observations.push_back({test.input[i], test.answers[i],
                                answers ? std::optional(answers->at(i)) : std::nullopt});
    }
    return observations;
}

}  // namespace

Attempt Contestant::attempt(const Test& test) const {
    Job job = program.job;
    job.input = input_text(problem, test.input);
    Attempt attempt{test, Verdict::accepted, sandbox.run(job)};
    const std::string expected = expected_output(problem, test);
    if (!attempt.outcome.succeeded()) {
        attempt.verdict = verdict_of_failure(attempt.outcome, *program.language);
    } else if (split(attempt.outcome.out) != split(expected)) {
        attempt.verdict = Verdict::wrong_answer;
    }
    attempt.observations = observations_of(problem, attempt);
    // A hundred attempts are kept, and each may have printed megabytes.
    std::string& out = attempt.outcome.out;
    const std::size_t kept = 4 * expected.size() + (1 << 16);
    if (attempt.failed() && out.size() > 2 * kept) {
        out = out.substr(0, kept) + "\n…\n" + out.substr(out.size() - kept);
    }
    return attempt;
}

Subject Contestant::subject() const {
    return {problem, problem.moves ? search_form : move_form,
            [this](const Input& input) { return attempt(answered("", input)); }};
}

}  // namespace kit2048
