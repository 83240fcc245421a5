#include "judge/trial.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/exercise_evidence.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {
namespace {

// A process for each call would be slow. So the properties first run on the reference, to learn
// what they will ask, and the student's code answers all of it in one go.
void add_questions_of_properties(Trial& trial) {
    std::set<Case> known(trial.cases.begin(), trial.cases.end());
    for (const Property& property : trial.properties) {
        property.holds([&](const Case& item) {
            if (known.insert(item).second) {
                trial.cases.push_back(item);
            }
            return trial.correct(item);
        });
    }
}

std::vector<LawResult> try_properties(const Check& check, const Trial& trial,
                                      const std::vector<Observation>& observations) {
    std::map<Case, Answer> answers;
    for (const Observation& seen : observations) {
        answers[seen.item] = seen.actual.value();
    }
    const Solution student = [&](const Case& item) {
        const auto known = answers.find(item);
        if (known != answers.end()) {
            return known->second;
        }
        return answers[item] = check.ask(trial.function, {item}).answers.at(0);
    };
    std::vector<LawResult> laws;
    for (const Property& property : trial.properties) {
        try {
            laws.push_back({property.name, property.holds(student)});
        } catch (const std::logic_error&) {  // An answer was missing, or of the wrong size.
            laws.push_back({property.name, false});
        }
    }
    return laws;
}

// A group counts only if all of it is right: a function that does nothing is right on many boards.
std::vector<Group> groups_of(const Trial& trial, const std::vector<Observation>& observations) {
    std::map<Direction, Group> groups;
    for (std::size_t i = 0; i < trial.cases.size(); ++i) {
        const Direction direction =
            trial.scores_each_direction ? trial.cases[i].direction : Direction();
        const Group fresh{trial.scores_each_direction ? spoken(direction) : trial.function, 1, 1};
        Group& group = groups.try_emplace(direction, fresh).first->second;
        if (i >= observations.size() || observations[i].failed()) {
            group.passed = 0;
        }
    }
    std::vector<Group> in_order(groups.size());
    std::ranges::transform(groups, in_order.begin(), &decltype(groups)::value_type::second);
    return in_order;
}

// The call after the last answer is the one in which the process ended.
std::vector<Observation> observations_of(const Solution& correct, const std::vector<Case>& cases,
                                         const std::vector<Answer>& answers) {
    std::vector<Observation> observations;
    for (std::size_t i = 0; i < cases.size() && i <= answers.size(); ++i) {
        observations.push_back({cases[i], correct(cases[i]),
                                i < answers.size() ? std::optional(answers[i]) : std::nullopt});
    }
    return observations;
}

}  // namespace

Replies Check::ask(const std::string& function, const std::vector<Case>& cases) const {
    std::vector<Call> calls(cases.size());
    std::ranges::transform(cases, calls.begin(),
                           [&](const Case& item) { return call_of(function, item); });
    return driver.call(calls);
}

Subject subject_of(const Check& check, const Trial& trial, const Case& typical,
                   const std::vector<Observation>& known) {
    const auto attempt = [&](const Input& input) {
        const Replies replies = check.ask(trial.function, input);
        const Observation seen = observations_of(trial.correct, input, replies.answers).front();
        const Verdict verdict = !seen.actual
                                    ? verdict_of_failure(replies.outcome, check.track.language)
                                : seen.failed() ? Verdict::wrong_answer
                                                : Verdict::accepted;
        return Attempt{{"", input, {seen.expected}}, verdict, replies.outcome, {seen}};
    };
    const auto attempt_quickly = [&known, attempt](const Input& input) {
        const auto seen = std::ranges::find(known, input.front(), &Observation::item);
        return seen != known.end() && !seen->failed()
                   ? Attempt{{"", input, {seen->expected}}, Verdict::accepted, {}, {*seen}}
                   : attempt(input);
    };
    return {usual_problem({1, 20}, typical.moves), check.form, attempt, attempt_quickly};
}

ExerciseEvidence run_trial(const Check& check, Trial trial) {
    if (check.has_own_cases()) {
        trial.cases = check.own_case ? std::vector{*check.own_case} : check.game;
        trial.properties.clear();
    }
    add_questions_of_properties(trial);
    const auto [answers, outcome] = check.ask(trial.function, trial.cases);
    const std::vector<Observation> observations =
        observations_of(trial.correct, trial.cases, answers);

    ExerciseEvidence evidence{groups_of(trial, observations)};
    if (answers.size() == trial.cases.size()) {
        evidence.laws = try_properties(check, trial, observations);
    }
    if (std::ranges::any_of(observations, &Observation::failed)) {
        evidence.failures = {
            {FailedTrial{trial, observations, check.own_case.has_value()}, outcome}};
    } else {
        evidence.printed = outcome.out + outcome.err;
    }
    return evidence;
}

}  // namespace kit2048
