#include "diagnose/judge_rules.hpp"

#include "base/text.hpp"
#include "languages/language.hpp"

namespace kit2048 {

Diagnosis with_broken_rules(Diagnosis diagnosis, const Contestant& contestant, const Test& passed) {
    const auto passes = [&](const Job& job) {
        Contestant changed = contestant;
        changed.program.job = job;
        return !changed.attempt(passed).failed();
    };
    const auto find = contestant.program.language->breaches;
    const std::vector<Breach> breaches =
        find != nullptr ? find(contestant.problem.judge, contestant.program, passes)
                        : std::vector<Breach>();
    if (breaches.empty()) {
        return diagnosis;
    }
    Sentence rules;
    for (const auto& [rule, cure] : breaches) {
        rules = rules.empty()
                    ? rule
                    : say("{rule} and {other_rule}", {{"rule", rules}, {"other_rule", rule}});
        diagnosis.explanation = joined({diagnosis.explanation, cure});
    }
    diagnosis.headline =
        say("{accepted}, but {judge} {rules}", {{"accepted", diagnosis.headline},
                                                {"judge", contestant.problem.judge.name},
                                                {"rules", rules}});
    return diagnosis;
}

}  // namespace kit2048
