#pragma once

#include "judge/exercise_evidence.hpp"

namespace kit2048 {

// Chapter 6: which of the student's laws catch which mistake. Empty if there are no rows.
Sentence law_table(const std::vector<Objections>& rows);

}  // namespace kit2048
