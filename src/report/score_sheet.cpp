#include "report/score_sheet.hpp"

#include <cmath>

#include <fmt/core.h>

#include "judge/score.hpp"

namespace kit2048 {
namespace {

Sentence decimal(double score) {
    return fmt::format("{:.2f}", score);
}

Sentence group_line(const Group& group) {
    const std::vector<Argument> facts{
        {"group", group.name},      {"earned", group.is_earned() ? group.weight : 0},
        {"weight", group.weight},   {"passed", group.passed},
        {"failed", group.failed()}, {"not_run", group.not_run},
        {"total", group.total}};
    if (group.not_run > 0) {
        return say(
            "{earned}/{weight} {group}: {passed} of {total} passed, {failed} failed, {not_run} not "
            "run",
            facts);
    }
    if (group.is_earned()) {
        return say("{earned}/{weight} {group}: {passed} of {total} passed", facts);
    }
    return say("{earned}/{weight} {group}: {passed} of {total} passed, {failed} failed", facts);
}

Sentence sum_of(const Grade& grade) {
    std::vector<Sentence> terms;
    int earned = 0;
    int possible = 0;
    for (const Group& group : grade.groups) {
        possible += group.weight;
        if (group.is_earned() && group.weight > 0) {
            terms.emplace_back(group.weight);
            earned += group.weight;
        }
    }
    const double share = earned_share(grade.groups);
    const std::vector<Argument> facts{{"terms", terms.empty() ? Sentence(0) : joined(terms, " + ")},
                                      {"earned", earned},  // Korean gives only the total.
                                      {"possible", possible},
                                      {"share", decimal(share)},
                                      {"score", decimal(grade.score)}};
    if (std::abs(grade.score - share) < 0.005) {
        return say("Score {score}: {terms} out of {possible}.", facts);
    }
    if (grade.score == partial_score(grade.groups)) {
        return say(
            "Score {score}: {terms} out of {possible} is {share}, but a program that fails any "
            "test gets at most {score}.",
            facts);
    }
    return say("Score {score}, as it was stored under an earlier rule.", facts);
}

}  // namespace

ScoreSheet score_sheet(const Grade& grade) {
    if (grade.groups.empty() || grade.verdict == Verdict::accepted) {
        return {};
    }
    ScoreSheet sheet{.rule = say("A group earns its points only if all of its tests pass."),
                     .sum = sum_of(grade)};
    for (const Group& group : grade.groups) {
        sheet.groups.push_back(group_line(group));
    }
    return sheet;
}

Sentence course_sum(const std::vector<Marked>& parts) {
    double earned = 0;
    double possible = 0;
    for (const Marked& part : parts) {
        earned += part.result.score * part.points;
        possible += part.points;
    }
    return say(
        "That is {earned} of {possible} points. Each exercise shares its points among its "
        "groups of tests, and a group is earned whole or not at all.",
        {{"earned", fmt::format("{:g}", earned)}, {"possible", fmt::format("{:g}", possible)}});
}

}  // namespace kit2048
