#pragma once

#include "diagnose/marks.hpp"

namespace kit2048 {

// One student's page. It can be sent on: it has no link, no seed and nothing of anyone else's.
std::string feedback_page(const std::string& student, const std::vector<Marked>& parts);

}  // namespace kit2048
