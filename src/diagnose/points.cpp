#include "diagnose/points.hpp"

#include <cmath>

#include <fmt/core.h>

namespace kit2048 {
namespace {

double rounded(double points) {
    return std::round(100 * points) / 100;
}

std::string share_text(double share) {
    return fmt::format("{:.4g}", share);
}

// Not rounded yet, or thirds would not add up to the whole.
Points points_of_part(const Result& result, double possible, const Scoring& scoring) {
    double share = result.score;
    const char* pattern = phrase("{name}: {share} × {possible} = {earned}.");
    if (scoring.all_or_nothing && share > 0 && result.verdict != Verdict::accepted) {
        share = 0;
        pattern = phrase("{name}: 0 of {possible}, since it must pass every test to earn any.");
    }
    if (result.correct_beneath_slip && scoring.slip_share > share) {
        share = scoring.slip_share;
        pattern = phrase("{name}: correct but for a slip, so {share} × {possible} = {earned}.");
    }
    return {share * possible,
            possible,
            {say(pattern, {{"name", result.name},
                           {"share", share_text(share)},
                           {"possible", points_text(possible)},
                           {"earned", points_text(share * possible)}})}};
}

}  // namespace

Points points_for(const std::vector<Marked>& parts, const Scoring& scoring, bool is_late) {
    double weight = 0;
    for (const Marked& part : parts) {
        weight += part.points;
    }
    Points total{.possible = rounded(scoring.total)};
    for (const Marked& marked : parts) {
        const Points part =
            points_of_part(marked.result, scoring.total * marked.points / weight, scoring);
        total.earned += part.earned;
        total.arithmetic.push_back(part.arithmetic.front());
        total.parts.push_back({rounded(part.earned), rounded(part.possible), part.arithmetic});
    }
    total.earned = rounded(total.earned);
    if (is_late && scoring.late_penalty > 0 && total.earned > 0) {
        const double penalty = rounded(scoring.late_penalty * total.earned);
        total.arithmetic.push_back(say("Late: {share} × {before} = {penalty} is taken off.",
                                       {{"share", share_text(scoring.late_penalty)},
                                        {"before", points_text(total.earned)},
                                        {"penalty", points_text(penalty)}}));
        total.earned = rounded(total.earned - penalty);
    }
    total.arithmetic.push_back(
        say("Points: {earned} of {possible}.",
            {{"earned", points_text(total.earned)}, {"possible", points_text(total.possible)}}));
    return total;
}

std::string points_text(double points) {
    return fmt::format("{:.10g}", rounded(points));
}

}  // namespace kit2048
