#include "judge/program.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/run_tests.hpp"
#include "judge/score.hpp"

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

}  // namespace

const Attempt* ProgramEvidence::first_failure() const {
    const auto failure = std::ranges::find_if(attempts, &Attempt::failed);
    return failure == attempts.end() ? nullptr : &*failure;
}

ProgramEvidence run_suite(const Contestant& contestant, const GradeOptions& options) {
    ProgramEvidence evidence;
    std::vector<Test> slow;
    for (Test& test : make_suite(contestant.problem, options.seed)) {
        (test.group == timing_group ? slow : evidence.scored).push_back(std::move(test));
    }
    for (const Input& input : options.extra_inputs) {
        evidence.scored.push_back(answered(std::string(extra_group), input));
    }
    int done = 0;
    const auto on_each = [&] {
        options.on_progress(++done, static_cast<int>(evidence.scored.size() + slow.size()));
    };
    Runs runs = run_tests(contestant, evidence.scored, options.jobs, on_each);
    evidence.attempts = std::move(runs.attempts);
    evidence.ran_out_of_patience = runs.ran_out_of_patience;
    if (evidence.first_failure() != nullptr || contestant.leniency.forgives_anything()) {
        return evidence;
    }
    for (const Attempt& attempt : run_tests(contestant, slow, options.jobs, on_each).attempts) {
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
            .timed_out =
                evidence.ran_out_of_patience ||
                std::ranges::count(evidence.attempts, Verdict::time_limit, &Attempt::verdict) > 0};
}

}  // namespace kit2048
