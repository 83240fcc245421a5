#include "judge/program.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "judge/run_tests.hpp"

namespace kit2048 {
namespace {

// A test that was not run counts as failed.
std::vector<Group> tally(const ProgramEvidence& evidence) {
    std::map<std::string, std::size_t> places;
    std::vector<Group> groups;
    for (std::size_t i = 0; i < evidence.scored.size(); ++i) {
        const auto [place, is_new] = places.emplace(evidence.scored[i].group, groups.size());
        if (is_new) {
            groups.push_back({say(place->first)});
        }
        Group& group = groups[place->second];
        group.total += 1;
        group.passed += i < evidence.attempts.size() && !evidence.attempts[i].failed() ? 1 : 0;
    }
    return groups;
}

double partial_score(const std::vector<Group>& groups) {
    double sum = 0;
    for (const Group& group : groups) {
        sum += static_cast<double>(group.passed) / group.total;
    }
    return std::min(std::round(100 * sum / static_cast<double>(groups.size())) / 100, 0.99);
}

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
    const std::vector<Group> groups = tally(evidence);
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
