#pragma once

#include "grading/points.hpp"

namespace kit2048 {

// The results.json that Gradescope reads, with a test for each part. `points` are those of
// an assignment file, if there is one.
std::string gradescope_report(const std::vector<Marked>& parts,
                              const std::optional<Points>& points = {});

}  // namespace kit2048
