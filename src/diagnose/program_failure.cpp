#include "diagnose/program_failure.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/findings.hpp"
#include "diagnose/illustrate.hpp"
#include "diagnose/naming.hpp"
#include "diagnose/slips.hpp"
#include "generator/shrink.hpp"
#include "languages/gcc.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

constexpr int most_shrink_runs = 300;
constexpr int most_shrink_milliseconds = 8000;

// Runs more inputs, and keeps what every run showed.
struct Inquiry {
    const Contestant& contestant;
    std::vector<Observation> observations{};
    bool all_readable = true;

    void note(const Attempt& attempt) {
        const std::vector<Observation> seen = observations_of(contestant.problem, attempt);
        observations.insert(observations.end(), seen.begin(), seen.end());
        all_readable = all_readable && !seen.empty();
    }

    Observation probe(const Case& item) const {
        return observations_of(contestant.problem, contestant.attempt(answered("", {item})))
            .front();
    }

    // The smallest input found with the same verdict, confirmed in a fresh process.
    Attempt shrunk(const std::vector<Attempt>& attempts, const Attempt& first) {
        std::vector<Input> failures;
        for (const Attempt& attempt : attempts) {
            if (attempt.verdict == first.verdict) {
                failures.push_back(attempt.test.input);
            }
        }
        int milliseconds = 0;
        const auto still_fails = [&](const Input& input) {
            if (milliseconds > most_shrink_milliseconds) {
                return false;
            }
            const Attempt attempt = contestant.attempt(answered("", input));
            const bool timed_out = attempt.verdict == Verdict::time_limit;
            milliseconds += timed_out ? most_shrink_milliseconds : attempt.outcome.milliseconds;
            note(attempt);
            return attempt.verdict == first.verdict;
        };
        const Input small = shrink(contestant.problem, failures, still_fails, most_shrink_runs);
        const Attempt confirmed = contestant.attempt(answered("", small));
        return confirmed.verdict == first.verdict ? confirmed : first;
    }
};

bool is_right_case_by_case(const Inquiry& inquiry, const Input& input) {
    constexpr std::size_t most_cases = 10;
    return input.size() > 1 && input.size() <= most_cases &&
           std::ranges::none_of(input,
                                [&](const Case& item) { return inquiry.probe(item).failed(); });
}

void diagnose(Result& result, Inquiry& inquiry, const Attempt& example) {
    const Probe probe = [&](const Case& item) { return inquiry.probe(item); };
    if (is_right_case_by_case(inquiry, example.test.input)) {
        result.findings.emplace_back(state_not_reset);
        return;
    }
    const std::vector<Observation> seen = observations_of(inquiry.contestant.problem, example);
    const auto failure = std::ranges::find_if(seen, &Observation::failed);
    if (failure == seen.end()) {
        return;
    }
    result.findings = find_patterns(inquiry.observations, *failure, probe);
    if (const Mistake* mistake =
            inquiry.all_readable ? identify_mistake(inquiry.observations, probe) : nullptr) {
        name_mistake(result, *mistake);
    }
}

void add_sanitizer_report(Result& result, const Contestant& contestant, const Attempt& example) {
    const bool may_help =
        example.verdict != Verdict::time_limit && example.verdict != Verdict::output_limit;
    const std::string report = may_help ? sanitizer_report(contestant, {example.test}) : "";
    result.details = report.empty() ? result.details : report;
}

}  // namespace

void explain_failure(Result& result, const Contestant& contestant,
                     const std::vector<Attempt>& attempts) {
    const Attempt& first = *std::ranges::find_if(attempts, &Attempt::failed);
    const std::optional<Slip> slip = find_slip(contestant, attempts);
    Inquiry inquiry{contestant};
    for (const Attempt& attempt : attempts) {
        inquiry.note(attempt);
    }
    // A run that hits a limit is too slow to repeat hundreds of times. The suite starts small.
    const bool is_quick =
        first.verdict == Verdict::wrong_answer || first.verdict == Verdict::runtime_error;
    const Attempt example = is_quick ? inquiry.shrunk(attempts, first) : first;
    show_attempt(result, contestant, example);
    if (slip) {
        result.slip = slip->id;
        result.headline = slip->headline;
        result.findings = {slip->explanation};
        return;
    }
    if (is_quick) {
        diagnose(result, inquiry, example);
    }
    if (!result.mistake) {
        add_sanitizer_report(result, contestant, example);
    }
}

void show_attempt(Result& result, const Contestant& contestant, const Attempt& attempt) {
    const Problem& problem = contestant.problem;
    const Input& input = attempt.test.input;
    const std::string expected = expected_output(problem, attempt.test);
    result.verdict = attempt.verdict;
    result.headline = "wrong answer";
    if (!attempt.outcome.succeeded()) {
        result.headline = failure_headline(attempt.outcome, contestant.program.job.limits);
        result.details = crash_details(attempt.outcome, contestant.program, contestant.source);
    }
    Counterexample example{input_text(problem, input), expected,
                           excerpt(attempt.outcome.out, expected.size() + 2000)};
    const std::vector<Observation> seen = observations_of(problem, attempt);
    if (const auto failure = std::ranges::find_if(seen, &Observation::failed);
        failure != seen.end()) {
        const std::string which =
            input.size() > 1 ? "case " + std::to_string(failure - seen.begin() + 1) + ", " : "";
        illustrate(example, *failure,
                   problem.moves ? "" : which + "move " + name_of(failure->item.direction));
    }
    result.counterexample = example;
}

std::string sanitizer_report(const Contestant& contestant, const std::vector<Test>& tests) {
    if (contestant.language.build_sanitized == nullptr) {
        return "";
    }
    Contestant sanitized = contestant;
    sanitized.program = contestant.language.build_sanitized(contestant.sandbox, contestant.source,
                                                            contestant.program.job.limits);
    sanitized.program.job = with_line_numbers(sanitized.program.job);
    for (std::size_t i = 0; i < tests.size() && sanitized.program.compilation.succeeded(); ++i) {
        const Outcome outcome = sanitized.attempt(tests[i]).outcome;
        if (sanitizer_objected(outcome)) {
            return crash_details(outcome, sanitized.program, contestant.source);
        }
        if (outcome.ending == Ending::time_limit) {
            break;  // Such a build is many times slower, and the inputs only grow from here.
        }
    }
    return "";
}

}  // namespace kit2048
