#include "judge/score.hpp"

#include <algorithm>

#include "generator/abilities.hpp"

namespace kit2048 {
namespace {

Group counted(const Ability& ability, const std::vector<Test>& scored,
              const std::vector<Attempt>& attempts) {
    Group group{.name = say(ability.group), .weight = ability.points};
    int run = 0;
    for (const Attempt& attempt : attempts) {
        if (attempt.test.group == ability.group) {
            ++run;
            group.passed += attempt.failed() ? 0 : 1;
        }
    }
    group.total =
        std::max(run, static_cast<int>(std::ranges::count(scored, ability.group, &Test::group)));
    group.not_run = group.total - run;
    return group;
}

}  // namespace

std::vector<Group> tally(const std::vector<Test>& scored, const std::vector<Attempt>& attempts) {
    std::vector<Group> groups;
    for (const Ability& ability : abilities()) {
        groups.push_back(counted(ability, scored, attempts));
    }
    groups.push_back(counted({extra_group, extra_group_points}, scored, attempts));
    groups.push_back(counted({timing_group, 0}, scored, attempts));
    std::erase_if(groups, [](const Group& group) { return group.total == 0; });
    return groups;
}

double earned_share(const std::vector<Group>& groups) {
    double earned = 0;
    double possible = 0;
    for (const Group& group : groups) {
        earned += group.is_earned() ? group.weight : 0;
        possible += group.weight;
    }
    return earned / possible;
}

double partial_score(const std::vector<Group>& groups) {
    return std::min(earned_share(groups), highest_failing_score);
}

}  // namespace kit2048
