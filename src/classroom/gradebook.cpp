#include "classroom/gradebook.hpp"

#include <fmt/format.h>

#include "classroom/csv.hpp"

namespace kit2048 {

std::optional<GradeColumn> gradebook_column(const Roster& /*roster*/, const std::string& wanted) {
    return wanted.empty() ? std::nullopt : std::optional(GradeColumn{2, wanted});
}

std::string gradebook_csv(const Roster& roster, const GradeColumn& column,
                          const std::map<std::size_t, double>& points) {
    std::vector<std::vector<std::string>> rows{{"name", "id", column.title}};
    for (const auto& [place, earned] : points) {
        const Enrolled& student = roster.students.at(place);
        rows.push_back({student.name, student.id, fmt::format("{}", earned)});
    }
    return csv_text(rows);
}

}  // namespace kit2048
