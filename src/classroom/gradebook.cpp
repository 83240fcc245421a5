#include "classroom/gradebook.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"
#include "classroom/roster_columns.hpp"

namespace kit2048 {
namespace {

// "1,000.00" and "1.000,00" alike, as Canvas reads them: the last mark is the decimal one.
std::optional<double> number_at_start(const std::string& text) {
    std::string digits = text.substr(0, text.find_first_not_of("0123456789.,"));
    const std::size_t mark = std::min(digits.find_last_of(".,"), digits.size());
    digits = replace_all(replace_all(digits.substr(0, mark), ".", ""), ",", "") +
             replace_all(digits.substr(mark), ",", ".");
    double number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return read.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::optional<GradeColumn> as_grade_column(const Roster& roster, std::size_t index) {
    const std::string& title = roster.header[index];
    const auto column = [&](const std::string& most) {
        return std::optional(GradeColumn{index, title, number_at_start(most)});
    };
    if (roster.worksheet_grade) {
        return index == *roster.worksheet_grade
                   ? column(cell_at(roster.students.front().rows.front(), index + 1))
                   : std::nullopt;
    }
    // Canvas: HW3 (901). Moodle: Assignment: HW3 (Real). Blackboard: HW3 [Total Pts: 100 Score]
    // |40.
    const std::string ending = title.substr(title.find_last_of("(|") + 1);
    if (roster.system == System::canvas && ending.ends_with(')') &&
        is_number(ending.substr(0, ending.size() - 1))) {
        return column(cell_at({0, roster.points_possible}, index));
    }
    if (roster.system == System::moodle && ending == "Real)" && !title.ends_with(" total (Real)")) {
        return column("");
    }
    const bool is_computed = title.find(": up to ") != std::string::npos;
    if (roster.system == System::blackboard && is_number(ending) && !is_computed) {
        return column(title.substr(std::min(title.rfind(": "), title.size() - 2) + 2));
    }
    return std::nullopt;
}

// "HW3" names "HW3 (901)" and "Assignment: HW3 (Real)".
bool is_short_for(const std::string& wanted, const std::string& title) {
    const std::string name = title.substr(0, title.find_last_of("(["));
    return name == wanted + " " || name.ends_with(": " + wanted + " ");
}

// An excusal stays. So does a grade for which we have none: Canvas would take a blank to delete it.
std::optional<std::string> new_cell(const std::string& old, std::optional<double> points) {
    if (points && lower_case(old) != "ex") {
        return fmt::format("{}", std::round(*points * 100) / 100);
    }
    const bool is_placeholder = old == "-" || old == "Needs Grading" || old == "In Progress";
    return is_placeholder ? std::optional("") : std::nullopt;
}

// With the line ends and the byte order mark of `original`, and in UTF-16 if that was.
std::string saved_like(std::string text, const std::string& original) {
    if (original.find('\r') != std::string::npos) {
        text = replace_all(text, "\n", "\r\n");
    }
    if (!original.starts_with("\xFF\xFE")) {
        return original.starts_with("\uFEFF") || !is_utf8(original) ? "\uFEFF" + text : text;
    }
    std::string bytes = "\xFF\xFE";
    for (const char16_t unit : std::filesystem::path(text).u16string()) {
        bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    }
    return bytes;
}

}  // namespace

std::optional<GradeColumn> gradebook_column(const Roster& roster, const std::string& wanted) {
    std::vector<GradeColumn> fitting;
    std::vector<Sentence> titles;
    for (std::size_t index = 0; index < roster.header.size(); ++index) {
        if (const auto column = as_grade_column(roster, index)) {
            titles.emplace_back("'" + printable(column->title) + "'");
            if (wanted.empty() || roster.worksheet_grade || column->title == wanted ||
                is_short_for(wanted, column->title)) {
                fitting.push_back(*column);
            }
        }
    }
    if (fitting.size() == 1) {
        return fitting.front();
    }
    if (titles.empty()) {
        return std::nullopt;
    }
    throw InputError(
        say("{file}: cannot tell which column is this assignment's. Set gradebook_column in the "
            "assignment file to one of {titles}.",
            {{"file", roster.file}, {"titles", listed(titles)}}));
}

std::string gradebook_csv(const Roster& roster, const GradeColumn& column,
                          const std::map<std::size_t, double>& points) {
    std::map<std::size_t, std::pair<std::size_t, std::string>> changes;  // From, to and the text.
    for (std::size_t place = 0; place < roster.students.size(); ++place) {
        const auto earned = points.contains(place) ? std::optional(points.at(place)) : std::nullopt;
        for (const CsvRow& row : roster.students[place].rows) {
            if (column.index >= row.cells.size()) {
                throw InputError(say("{file}, line {line}: this row ends before the column {title}",
                                     {{"file", roster.file},
                                      {"line", row.line},
                                      {"title", in_quotes(column.title)}}));
            }
            if (const auto cell = new_cell(row.cells[column.index], earned)) {
                changes[row.starts[column.index]] = {row.starts[column.index + 1] - 1, *cell};
            }
        }
    }
    const std::string old = decode_text(roster.bytes);
    std::string text;
    std::size_t copied = 0;
    for (const auto& [start, change] : changes) {
        const std::string quote = old[start] == '"' ? "\"" : "";
        text +=
            fmt::format("{0}{1}{2}{1}", old.substr(copied, start - copied), quote, change.second);
        copied = change.first;
    }
    return saved_like(text + old.substr(copied), roster.bytes);
}

}  // namespace kit2048
