#include "judge/program.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "diagnose/compile_error.hpp"
#include "diagnose/program_failure.hpp"
#include "reference/problems/read.hpp"

namespace kit2048 {
namespace {

constexpr int most_broken_limits = 2;

bool broke_limit(const Attempt& attempt) {
    return attempt.verdict == Verdict::time_limit || attempt.verdict == Verdict::memory_limit ||
           attempt.verdict == Verdict::output_limit || attempt.outcome.ending == Ending::task_limit;
}

// Gives up after two broken limits, since each costs seconds.
std::vector<Attempt> run_tests(const Contestant& contestant, const std::vector<Test>& tests) {
    std::vector<Attempt> attempts;
    for (const Test& test : tests) {
        if (std::ranges::count_if(attempts, broke_limit) < most_broken_limits) {
            attempts.push_back(contestant.attempt(test));
        }
    }
    return attempts;
}

// A test that was not run counts as failed.
std::vector<Group> tally(const std::vector<Test>& tests, const std::vector<Attempt>& attempts) {
    std::vector<Group> groups;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        auto group = std::ranges::find(groups, tests[i].group, &Group::name);
        if (group == groups.end()) {
            group = groups.insert(group, {tests[i].group});
        }
        group->total += 1;
        group->passed += i < attempts.size() && !attempts[i].failed() ? 1 : 0;
    }
    return groups;
}

double score_of(const std::vector<Group>& groups, Verdict verdict) {
    double sum = 0;
    for (const Group& group : groups) {
        sum += static_cast<double>(group.passed) / group.total;
    }
    const double rounded = std::round(100 * sum / static_cast<double>(groups.size())) / 100;
    return verdict == Verdict::accepted ? 1 : std::min(rounded, 0.99);
}

std::string behaviour_of(const std::vector<Attempt>& attempts) {
    std::string record;
    for (const Attempt& attempt : attempts) {
        record += name_of(attempt.verdict);
        for (const std::string_view word :
             split(attempt.verdict == Verdict::wrong_answer ? std::string_view(attempt.outcome.out)
                                                            : "")) {
            record.append(" ").append(word);
        }
    }
    return fingerprint(record);
}

// A time-out here is advice. Any other failure is added to `attempts`.
void try_timing_boards(Result& result, const Contestant& contestant, const std::vector<Test>& tests,
                       std::vector<Attempt>& attempts) {
    int time_outs = 0;
    for (const Attempt& attempt : run_tests(contestant, tests)) {
        if (attempt.verdict == Verdict::time_limit) {
            ++time_outs;
        } else {
            attempts.push_back(attempt);
        }
    }
    if (time_outs > 0) {
        result.warnings.push_back(fmt::format(
            "it ran out of time on {} made to be slow. That is not in the score, but a judge may "
            "have such boards. See chapter 8.",
            counted(time_outs, "large board")));
    }
}

void run_suite(Result& result, const Contestant& contestant, const GradeOptions& options) {
    std::vector<Test> scored;
    std::vector<Test> timing;
    for (Test& test : make_suite(contestant.problem, options.seed)) {
        (test.group == timing_group ? timing : scored).push_back(std::move(test));
    }
    std::vector<Attempt> attempts = run_tests(contestant, scored);
    result.groups = tally(scored, attempts);
    result.timed_out = std::ranges::count(attempts, Verdict::time_limit, &Attempt::verdict) > 0;
    const std::size_t not_run = scored.size() - attempts.size();
    if (std::ranges::none_of(attempts, &Attempt::failed)) {
        try_timing_boards(result, contestant, timing, attempts);
    }

    if (std::ranges::any_of(attempts, &Attempt::failed)) {
        result.behaviour = behaviour_of(attempts);
        explain_failure(result, contestant, attempts);
    } else {
        result.headline = "accepted on " + counted(std::ssize(attempts), "test");
        result.details = options.sanitize ? sanitizer_report(contestant, scored) : "";
        if (!result.details.empty()) {
            result.warnings.push_back("the answers are right, but a sanitizer build found this: " +
                                      std::string(lines_of(result.details).front()));
        }
    }
    if (not_run > 0) {
        result.findings.push_back(
            fmt::format("After it broke a limit twice, the last {} were not run.",
                        counted(static_cast<long long>(not_run), "test")));
    }
    result.score = score_of(result.groups, result.verdict);
}

void run_own_input(Result& result, const Contestant& contestant, const Input& input,
                   bool sanitize) {
    if (!is_legal(contestant.problem, input)) {
        result.warnings.emplace_back(
            "this input is outside the judge's limits, so a right program may fail it.");
    }
    const Attempt attempt = contestant.attempt(answered("", input));
    result.headline = "right on your input; the kit's own tests were not run";
    result.score = attempt.failed() ? 0 : 1;
    if (attempt.failed()) {
        show_attempt(result, contestant, attempt);
    }
    if (sanitize || attempt.verdict == Verdict::runtime_error) {
        const std::string report = sanitizer_report(contestant, {attempt.test});
        result.details = report.empty() ? result.details : report;
    }
}

}  // namespace

Result grade_program(const Source& source, const Problem& problem, const GradeOptions& options) {
    const Language* const language = language_of(source);
    if (language == nullptr) {
        throw InputError(source.name +
                         " is not C++, C, Java or Python source, by its name or its text");
    }
    std::optional<Input> own_input;
    if (options.input) {
        std::istringstream text(options.input->text);
        own_input = read_input(problem, text, options.input->name);
    }
    const Limits limits{.milliseconds = options.milliseconds.value_or(language->milliseconds),
                        .memory_mb = options.memory_mb,
                        .stack_mb = options.memory_mb};
    Sandbox sandbox(options.isolation, options.cancellation);
    const Contestant contestant{problem, source, *language, sandbox,
                                language->build(sandbox, source, limits)};

    Result result{.name = source.name, .seed = options.seed};
    if (!contestant.program.compilation.succeeded()) {
        explain_compile_error(result, contestant.program, source);
    } else if (own_input) {
        run_own_input(result, contestant, *own_input, options.sanitize);
    } else {
        run_suite(result, contestant, options);
    }
    return result;
}

}  // namespace kit2048
