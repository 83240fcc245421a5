// Results that add up to one grade.
#pragma once

#include "diagnose/result.hpp"

namespace kit2048 {

// A result, and the points that it is worth.
struct Marked {
    Result result;
    double points = 100;
};

// One part's own result. For several, the share of all the points that was earned, with the verdict
// and the explanation of the first part that was handed in and failed.
Result overall(const std::vector<Marked>& parts);

}  // namespace kit2048
