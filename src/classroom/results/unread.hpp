// Work that may have been done, though the kit could not grade it.
#pragma once

#include "classroom/results/work.hpp"

namespace kit2048 {

// Empty if the student sent nothing, or if all that could hold their work was graded.
std::vector<Sentence> why_unread(const Work& work, const Assignment& assignment);

}  // namespace kit2048
