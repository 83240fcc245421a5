// The way back: which column of a system's export takes the points, and the file to upload.
#pragma once

#include <map>

#include "classroom/roster/roster.hpp"

namespace kit2048 {

struct GradeColumn {
    std::size_t index;
    std::string title;
    std::optional<double> out_of{};  // The points possible, if the export tells them.
};

struct ColumnChoice {
    std::optional<GradeColumn> column{};
    Sentence why_none{};  // Empty for a plain list, which is no export.
};

// The column that `wanted` names. If that is empty, the one titled `ours`, which an earlier run
// filled, or else the only empty one. Moodle's worksheet has one column of grades, whatever it
// holds. Throws an InputError that lists the columns if it cannot tell which is meant.
ColumnChoice gradebook_column(const Roster& roster, const std::string& wanted,
                              const std::string& ours);

// What the export holds for one student.
struct Mark {
    std::string text{};  // Empty for a blank, and for a placeholder such as "Needs Grading".
    std::optional<double> points{};
    bool is_fixed = false;  // Never written: an excusal, N/A or a locked grade.
};

Mark mark_in(const Roster& roster, const GradeColumn& column, std::size_t enrolled);

// Has no other assignment's column. `points` is keyed by Student::enrolled, and whoever is not in
// it keeps their cell.
std::string gradebook_csv(const Roster& roster, const GradeColumn& column,
                          const std::map<std::size_t, double>& points);

}  // namespace kit2048
