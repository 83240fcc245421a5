#pragma once

#include "classroom/pages/summary.hpp"

namespace kit2048 {

// The instructor's index.html: the spread of scores, the students by mistake, and a table of all.
std::string class_page(const Summary& summary);

}  // namespace kit2048
