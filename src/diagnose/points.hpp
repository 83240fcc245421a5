// From results to the points in a gradebook. No result depends on anything here.
#pragma once

#include "diagnose/marks.hpp"

namespace kit2048 {

struct Scoring {
    double total = 100;           // The parts share it in proportion to their points.
    bool all_or_nothing = false;  // A part that fails any test earns nothing.
    double slip_share = 0;        // The least that a correct program with a slip earns.
    double late_penalty = 0;      // The share of its points that late work loses.
};

// All in hundredths of a point.
struct Points {
    double earned = 0;
    double possible = 0;
    std::vector<Sentence> arithmetic{};
    std::vector<Points> parts{};  // Before any late penalty.
};

Points points_for(const std::vector<Marked>& parts, const Scoring& scoring, bool is_late);

// "12.5", with two decimals at most.
std::string points_text(double points);

}  // namespace kit2048
