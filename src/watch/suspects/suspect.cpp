#include "watch/suspects/suspect.hpp"

#include <algorithm>

namespace kit2048 {

Survey survey_of(Recording& recording) {
    Survey survey{callees_in(recording)};
    if (recording.margin) {
        suspect_results(survey, recording);
        suspect_flags(survey, recording);
        suspect_branches(survey, recording);
    }
    std::erase_if(survey.lineups, [](const Lineup& lineup) { return lineup.empty(); });
    // Each kind of correction also cures the kinds before it.
    std::ranges::stable_sort(survey.lineups, {},
                             [](const Lineup& lineup) { return lineup.front().kind; });
    return survey;
}

}  // namespace kit2048
