// The way back: a system's own export, with the points filled in.
#pragma once

#include <map>

#include "classroom/roster.hpp"

namespace kit2048 {

struct GradeColumn {
    std::size_t index;
    std::string title;
    std::optional<double> out_of{};  // The points possible, if the export tells them.
};

// The column that `wanted` names or, if that is empty, the only one. Nothing if the roster is no
// system's export. Throws an InputError that lists the columns if it cannot tell.
std::optional<GradeColumn> gradebook_column(const Roster& roster, const std::string& wanted);

// `points` is keyed by Student::enrolled. The cell of whoever is not in it gets no grade.
std::string gradebook_csv(const Roster& roster, const GradeColumn& column,
                          const std::map<std::size_t, double>& points);

}  // namespace kit2048
