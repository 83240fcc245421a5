#include "judge/program.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "judge/run_tests.hpp"
#include "judge/score.hpp"
#include "languages/project.hpp"

namespace kit2048 {
namespace {

std::string behaviour_of(const std::vector<Attempt>& attempts) {
    std::string record;
    for (const Attempt& attempt : attempts) {
        record += name_of(attempt.verdict);
        const bool has_answered = attempt.verdict == Verdict::wrong_answer;
        for (const std::string_view word :
             split(has_answered ? std::string_view(attempt.outcome.out) : "")) {
            record.append(" ").append(word);
        }
    }
    return fingerprint(record);
}

// Whether the first failure in some group is a time-out. Later ones cost nothing.
bool lost_a_group_to_time(const std::vector<Attempt>& attempts) {
    std::set<std::string> lost;
    for (const Attempt& attempt : attempts) {
        if (attempt.failed() && lost.insert(attempt.test.group).second &&
            attempt.verdict == Verdict::time_limit) {
            return true;
        }
    }
    return false;
}

// A program can leave a file for its later runs, whose output a report shows. So it gets the
// instructor's inputs in a sandbox that is then thrown away.
std::vector<Attempt> run_apart(const Contestant& contestant, const std::vector<Test>& tests,
                               const GradeOptions& options, const std::function<void()>& on_each) {
    Program program = contestant.program;
    std::unique_ptr<Sandbox> apart = contestant.sandbox.twin();
    if (!apart) {
        apart = std::make_unique<Sandbox>(options.isolation, options.cancellation);
        program = build_project(*apart, *program.language, sources_of(program), program.asked,
                                contestant.problem.judge, program.callee);
    }
    return run_tests(
        {contestant.problem, *apart, program, contestant.leniency, contestant.host_failures}, tests,
        options.jobs, on_each);
}

}  // namespace

const Attempt* ProgramEvidence::first_failure() const {
    const auto failure = std::ranges::find_if(attempts, &Attempt::failed);
    return failure == attempts.end() ? nullptr : &*failure;
}

ProgramEvidence without_extra_inputs(ProgramEvidence evidence) {
    const auto is_extra = [](const Test& test) { return test.group == extra_group; };
    std::erase_if(evidence.scored, is_extra);
    std::erase_if(evidence.attempts,
                  [&](const Attempt& attempt) { return is_extra(attempt.test); });
    return evidence;
}

ProgramEvidence run_suite(const Contestant& contestant, const GradeOptions& options) {
    ProgramEvidence evidence;
    std::vector<Test> slow;
    for (Test& test : make_suite(contestant.problem, options.seed)) {
        (test.group == timing_group ? slow : evidence.scored).push_back(std::move(test));
    }
    std::vector<Test> extra;
    extra.reserve(options.extra_inputs.size());
    for (const Input& input : options.extra_inputs) {
        extra.push_back(answered(contestant.problem, std::string(extra_group), input));
    }
    const int total = static_cast<int>(evidence.scored.size() + extra.size() + slow.size());
    int done = 0;
    const auto on_each = [&] { options.on_progress(++done, total); };
    evidence.attempts = run_tests(contestant, evidence.scored, options.jobs, on_each);
    if (!passes_afresh(contestant, evidence.attempts)) {
        ++contestant.host_failures;
        evidence.attempts = run_tests(contestant, evidence.scored, options.jobs, [] {});
    }
    if (!extra.empty()) {
        std::ranges::move(run_apart(contestant, extra, options, on_each),
                          std::back_inserter(evidence.attempts));
        std::ranges::move(extra, std::back_inserter(evidence.scored));
    }
    if (evidence.first_failure() != nullptr || contestant.leniency.forgives_anything()) {
        return evidence;
    }
    for (const Attempt& attempt : run_tests(contestant, slow, options.jobs, on_each)) {
        if (attempt.verdict == Verdict::time_limit) {
            ++evidence.slow_time_outs;
        } else {
            evidence.attempts.push_back(attempt);
        }
    }
    return evidence;
}

Grade grade_of(const ProgramEvidence& evidence) {
    const std::vector<Group> groups = tally(evidence.scored, evidence.attempts);
    const Attempt* const failure = evidence.first_failure();
    if (failure == nullptr) {
        return {Verdict::accepted, 1, groups};
    }
    return {.verdict = failure->verdict,
            .score = partial_score(groups),
            .groups = groups,
            .behaviour = behaviour_of(evidence.attempts),
            .timed_out = lost_a_group_to_time(evidence.attempts)};
}

}  // namespace kit2048
