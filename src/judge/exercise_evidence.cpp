#include "judge/exercise_evidence.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

Verdict verdict_of(const Failure& failure, const Language& language) {
    const auto* const trial = std::get_if<FailedTrial>(&failure.what);
    const auto* const law = std::get_if<WrongLaw>(&failure.what);
    if ((trial != nullptr && !trial->first().actual) || (law != nullptr && law->unanswered)) {
        return verdict_of_failure(failure.outcome, language);
    }
    return std::holds_alternative<OverBudget>(failure.what) ? Verdict::time_limit
                                                            : Verdict::wrong_answer;
}

std::string behaviour_of(const Failure& failure, Verdict verdict) {
    std::string record;
    if (const auto* const trial = std::get_if<FailedTrial>(&failure.what)) {
        for (const Observation& seen : trial->observations) {
            record += seen.actual ? encode_call({trial->trial.function, *seen.actual}) : "-";
        }
    } else if (const auto* const law = std::get_if<WrongLaw>(&failure.what)) {
        record = encode_call(
            {law->law + (law->mistake != nullptr ? law->mistake->id : ""), numbers_of(law->item)});
    } else if (const auto* const budget = std::get_if<OverBudget>(&failure.what)) {
        record = encode_answer(numbers_of(budget->item));
    }
    return record.empty() ? "" : fingerprint(name_of(verdict) + record);
}

}  // namespace

const Observation& FailedTrial::first() const {
    return *std::ranges::find_if(observations, &Observation::failed);
}

Grade grade_of(const ExerciseEvidence& evidence, const Language& language) {
    const auto earned = std::ranges::count(evidence.groups, 1, &Group::passed);
    Grade grade{.score = static_cast<double>(earned) / static_cast<double>(evidence.groups.size()),
                .groups = evidence.groups,
                .laws = evidence.laws};
    if (!evidence.failures.empty()) {
        grade.verdict = verdict_of(evidence.failures.front(), language);
        grade.behaviour = behaviour_of(evidence.failures.front(), grade.verdict);
    }
    grade.timed_out = std::ranges::any_of(evidence.failures, [](const Failure& failure) {
        return failure.outcome.ending == Ending::time_limit;
    });
    return grade;
}

}  // namespace kit2048
