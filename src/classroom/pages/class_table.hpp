// The parts of the class page that list students.
#pragma once

#include "classroom/pages/summary.hpp"
#include "report/mustache.hpp"

namespace kit2048 {

// For {{>classroom/student_link}}, and `more` beside it.
Fields link_to(const Row& row, Fields more);

Sentence in_prose(Verdict verdict);
Sentence in_prose(Cause cause);

// All students, those who need attention first, and the ways to filter them.
Fields table_of(const Summary& summary);

}  // namespace kit2048
