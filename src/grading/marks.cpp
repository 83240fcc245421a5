#include "grading/marks.hpp"

#include <algorithm>
#include <cmath>

namespace kit2048 {

Result overall(const std::vector<Marked>& parts) {
    if (parts.size() == 1) {
        return parts.front().result;
    }
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(parts, verdict,
                                  [](const Marked& part) { return part.result.verdict; });
    };
    const auto failure = std::ranges::find_if(parts, [](const Marked& part) {
        return part.result.verdict != Verdict::accepted && part.result.verdict != Verdict::missing;
    });
    Result total = failure != parts.end()
                       ? failure->result
                       : Result{Grade{}, Diagnosis{}, "", parts.at(0).result.seed};
    if (failure == parts.end() && count(Verdict::missing) > 0) {
        total.verdict = count(Verdict::accepted) > 0 ? Verdict::wrong_answer : Verdict::missing;
    }
    total.name = "course";
    total.headline = say("{passed} of {total} exercises passed",
                         {{"passed", count(Verdict::accepted)}, {"total", parts.size()}});

    double earned = 0;
    double possible = 0;
    for (const Marked& part : parts) {
        earned += part.result.score * part.points;
        possible += part.points;
        total.timed_out = total.timed_out || part.result.timed_out;
    }
    total.score = std::round(10'000 * earned / possible) / 10'000;
    return total;
}

}  // namespace kit2048
