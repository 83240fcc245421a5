#pragma once

#include "diagnose/marks.hpp"

namespace kit2048 {

// The results.json that Gradescope reads, with a test for each part.
std::string gradescope_report(const std::vector<Marked>& parts);

}  // namespace kit2048
