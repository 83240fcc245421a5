// Moodle's grading worksheet, whose titles and statuses are in the site's language.
#pragma once

#include "classroom/roster/roster.hpp"

namespace kit2048 {

// False, and no change, if the table is no worksheet. `rows` are those under the header.
bool add_worksheet(RosterColumns& columns, const Words& header, std::span<const CsvRow> rows);

// Sets what a status such as "Submitted for grading - 2 days late - Graded" tells.
void read_status(Enrolled& enrolled, const std::string& status);

}  // namespace kit2048
