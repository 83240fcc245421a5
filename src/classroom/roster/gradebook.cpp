#include "classroom/roster/gradebook.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

using GradeColumns = std::vector<GradeColumn>;

// What Blackboard has in the brackets of "HW3 [Total Pts: 20 Score] |409581", after the colon.
std::string blackboard_total(const std::string& title) {
    const std::string inside = title.substr(0, title.rfind(']'));
    const std::size_t colon = inside.rfind(": ");
    return colon == std::string::npos ? "" : inside.substr(colon + 2);
}

// Nothing for a column about the students, or one that the system computes.
std::optional<GradeColumn> as_grade_column(const Roster& roster, std::size_t index) {
    const std::string& title = roster.header[index];
    const auto [name, note] = split_title(title);
    std::optional<double> out_of;
    bool takes_grades = false;
    if (const auto& worksheet = roster.columns.worksheet) {
        out_of = number_in(cell_at(roster.students.front().rows.front(), worksheet->maximum));
        takes_grades = std::ranges::count(worksheet->grades, index) > 0;
    } else if (roster.system == System::canvas) {
        const std::string possible = cell_at({0, roster.points_possible}, index);
        out_of = number_in(possible, true);
        takes_grades = out_of || (possible.empty() && is_number(note));
    } else if (roster.system == System::moodle) {
        takes_grades = note == "Real" && !name.ends_with(" total");
    } else if (roster.system == System::blackboard) {
        const std::string total = blackboard_total(title);
        out_of = number_in(total.substr(0, total.find(' ')), true);
        takes_grades = is_blackboard_title(title) && (out_of || total.empty());  // Not "up to 80".
    }
    return takes_grades ? std::optional(GradeColumn{index, title, out_of}) : std::nullopt;
}

GradeColumns grade_columns(const Roster& roster) {
    GradeColumns columns;
    for (std::size_t index = 0; index < roster.header.size(); ++index) {
        if (const auto column = as_grade_column(roster, index)) {
            columns.push_back(*column);
        }
    }
    return columns;
}

// "HW3" names "HW3 (901)", "Assignment: HW3 (Real)" and "HW3 [Total Pts: 20 Score] |409581".
bool is_short_for(const std::string& wanted, const std::string& title) {
    const std::string name =
        is_blackboard_title(title) ? title.substr(0, title.rfind(" [")) : split_title(title).name;
    return name == wanted || name.ends_with(": " + wanted);
}

// Without the excusals, which may be entered before any grading.
std::vector<Mark> grades_in(const Roster& roster, const GradeColumn& column) {
    std::vector<Mark> grades;
    for (std::size_t place = 0; place < roster.students.size(); ++place) {
        const Mark mark = mark_in(roster, column, place);
        if (!mark.text.empty() && !mark.is_fixed && !roster.students[place].is_staff) {
            grades.push_back(mark);
        }
    }
    return grades;
}

GradeColumns fitting_columns(const Roster& roster, GradeColumns columns, const std::string& wanted,
                             const std::string& ours) {
    if (roster.columns.worksheet && columns.size() == 1) {
        return columns;
    }
    const std::string& title = wanted.empty() ? ours : wanted;
    const bool has_title =
        !title.empty() && std::ranges::count(columns, title, &GradeColumn::title) > 0;
    std::erase_if(columns, [&](const GradeColumn& column) {
        if (has_title) {
            return column.title != title;
        }
        if (!wanted.empty()) {
            return !is_short_for(wanted, column.title);
        }
        // A worksheet's only empty column may be the one for comments.
        return !roster.columns.worksheet && !grades_in(roster, column).empty();
    });
    return columns;
}

Sentence titles_of(const GradeColumns& columns) {
    std::vector<Sentence> titles;
    titles.reserve(columns.size());
    for (const GradeColumn& column : columns) {
        titles.emplace_back("'" + printable(column.title) + "'");
    }
    return listed(titles);
}

// What shows that the column takes letters, words or percentages. Empty if nothing does.
std::string sign_of_a_scale(const Roster& roster, const GradeColumn& column) {
    const std::string total = blackboard_total(column.title);
    std::string kind = total.substr(total.find(' ') + 1);
    if (roster.system == System::blackboard &&
        is_one_of(kind, {"Letter", "Text", "Percentage", "Complete/Incomplete"})) {
        return kind;
    }
    const std::vector<Mark> grades = grades_in(roster, column);
    const bool has_points = std::ranges::any_of(grades, [](const Mark& mark) {
        return mark.points || number_in(split_title(mark.text).note);  // "Needs Grading(8.00)".
    });
    return has_points || grades.empty() ? "" : grades.front().text;
}

// Why a roster has no column for grades at all.
Sentence why_no_columns(const Roster& roster) {
    // A list made by hand may have Canvas's titles: Student, ID and Section.
    const bool is_export = roster.system == System::moodle || roster.system == System::blackboard ||
                           !roster.points_possible.empty() ||
                           std::ranges::any_of(roster.header, is_title_of_an_export);
    if (!is_export) {
        return {};
    }
    return say(
        "{file} looks like a gradebook, but has no column that is known to take points. Export it "
        "again, in English and with this assignment's points.",
        {{"file", roster.file}});
}

}  // namespace

ColumnChoice gradebook_column(const Roster& roster, const std::string& wanted,
                              const std::string& ours) {
    if (roster.columns.worksheet && !roster.columns.worksheet->maximum) {
        return {.why_none = say(
                    "{file} has no maximum grade, as when an assignment uses a scale, and Moodle "
                    "then skips points. Set the grade's type to Point, and download it again.",
                    {{"file", roster.file}})};
    }
    const GradeColumns columns = grade_columns(roster);
    if (columns.empty()) {
        return {.why_none = why_no_columns(roster)};
    }
    const GradeColumns fitting = fitting_columns(roster, columns, wanted, ours);
    if (fitting.empty() && wanted.empty()) {
        return {.why_none =
                    say("{file} has no empty column: there are grades in {titles}. Export it "
                        "with this assignment's column, or name that column as "
                        "gradebook_column in the assignment file.",
                        {{"file", roster.file}, {"titles", titles_of(columns)}})};
    }
    if (fitting.size() != 1) {
        throw InputError(say(
            "{file}: cannot tell which column is this assignment's. Set gradebook_column in the "
            "assignment file to one of {titles}.",
            {{"file", roster.file}, {"titles", titles_of(fitting.empty() ? columns : fitting)}}));
    }
    const GradeColumn& column = fitting.front();
    if (const std::string sign = sign_of_a_scale(roster, column); !sign.empty()) {
        return {.why_none = say("{file}: the column {title} has {sign} in place of points. Have it "
                                "show points, and export it again.",
                                {{"file", roster.file},
                                 {"title", in_quotes(column.title)},
                                 {"sign", in_quotes(sign)}})};
    }
    return {column};
}

Mark mark_in(const Roster& roster, const GradeColumn& column, std::size_t enrolled) {
    const auto& worksheet = roster.columns.worksheet;
    Mark mark;
    for (const CsvRow& row : roster.students.at(enrolled).rows) {
        if (column.index >= row.cells.size()) {
            throw InputError(say(
                "{file}, line {line}: this row ends before the column {title}",
                {{"file", roster.file}, {"line", row.line}, {"title", in_quotes(column.title)}}));
        }
        const std::string cell = cell_at(row, column.index);
        if (mark.text.empty() && cell != "-" &&
            !is_one_of(cell, {"Needs Grading", "In Progress"})) {
            mark.text = cell;
        }
        mark.is_fixed = is_one_of(mark.text, {"EX", "Excused", "Exempt", "N/A"}) ||
                        (worksheet && cell_at(row, worksheet->can_change) == "No");
    }
    // Moodle never groups digits, and may show three decimals.
    mark.points = number_in(mark.text, !worksheet && column.out_of >= 1000);
    return mark;
}

}  // namespace kit2048
