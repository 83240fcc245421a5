#include "judge/trial.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "diagnose/exercise_failure.hpp"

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
            return trial.right(item);
        });
    }
}

void try_properties(Check& check, const Trial& trial,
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
        return answers[item] = check.driver.call({{trial.function, item}}).answers.at(0);
    };
    for (const Property& property : trial.properties) {
        try {
            check.result.laws.push_back({property.name, property.holds(student)});
        } catch (const std::logic_error&) {  // An answer was missing, or of the wrong size.
            check.result.laws.push_back({property.name, false});
        }
    }
}

// A group counts only if all of it is right: a function that does nothing is right on many boards.
void add_groups(Result& result, const Trial& trial, const std::vector<Observation>& observations) {
    for (std::size_t i = 0; i < trial.cases.size(); ++i) {
        const std::string name = trial.group ? trial.group(trial.cases[i]) : trial.function;
        auto group = std::ranges::find(result.groups, name, &Group::name);
        if (group == result.groups.end()) {
            group = result.groups.insert(group, {name, 1, 1});
        }
        if (i >= observations.size() || observations[i].failed()) {
            group->passed = 0;
        }
    }
}

}  // namespace

bool run_trial(Check& check, Trial trial) {
    if (check.own_case) {
        trial.cases = {*check.own_case};
        trial.properties.clear();
    }
    add_questions_of_properties(trial);
    std::vector<Call> calls;
    calls.reserve(trial.cases.size());
    for (const Case& item : trial.cases) {
        calls.push_back({trial.function, item});
    }
    const Replies replies = check.driver.call(calls);

    // The call after the last answer is the one in which the process ended.
    std::vector<Observation> observations;
    for (std::size_t i = 0; i < calls.size() && i <= replies.answers.size(); ++i) {
        observations.push_back(
            {trial.cases[i], trial.right(trial.cases[i]),
             i < replies.answers.size() ? std::optional(replies.answers[i]) : std::nullopt});
    }
    add_groups(check.result, trial, observations);
    if (replies.answers.size() == calls.size()) {
        try_properties(check, trial, observations);
    }
    const bool passed = std::ranges::none_of(observations, &Observation::failed);
    if (check.result.verdict == Verdict::accepted && passed && check.result.prints.empty()) {
        check.result.prints = prints_of(replies.outcome);
    } else if (check.result.verdict == Verdict::accepted && !passed) {
        explain_trial(check, trial, observations, replies.outcome);
    }
    return passed;
}

}  // namespace kit2048
