// The file to upload, in the shape that its system's importer takes.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/roster/gradebook.hpp"

namespace kit2048 {
namespace {

struct KeptColumn {
    Column index;  // None for one that the importer wants, and the export lacks.
    std::string title;
};

// Canvas takes only these titles, in this order, whatever a spreadsheet has made of them.
std::vector<KeptColumn> canvas_columns(const Roster& roster, const GradeColumn& grades) {
    const RosterColumns& columns = roster.columns;
    std::vector<KeptColumn> kept{
        {columns.family_name, "LastName"},
        {columns.name, columns.family_name ? "FirstName" : "Student"},
        {columns.number, "ID"},
        {columns.id == columns.number ? Column() : columns.id, "SIS User ID"},
        {columns.login, "SIS Login ID"},
        {column_named(roster.header, {"Integration ID"}), "Integration ID"},
        {column_named(roster.header, {"Root Account"}), "Root Account"}};
    std::erase_if(kept, [](const KeptColumn& column) { return !column.index; });
    kept.push_back({columns.section, "Section"});
    const auto [name, id] = split_title(grades.title);
    kept.push_back({grades.index, is_number(id) ? name + " (" + id + ")" : grades.title});
    return kept;
}

// All of a worksheet is about this assignment. Of a gradebook, only who is who goes back.
std::vector<KeptColumn> kept_columns(const Roster& roster, const GradeColumn& grades) {
    if (roster.system == System::canvas) {
        return canvas_columns(roster, grades);
    }
    const RosterColumns& columns = roster.columns;
    const std::vector<Column> needed{columns.name,  columns.family_name, columns.id,
                                     columns.login, columns.address,     grades.index};
    std::vector<KeptColumn> kept;
    for (std::size_t index = 0; index < roster.header.size(); ++index) {
        if (columns.worksheet || std::ranges::count(needed, Column(index)) > 0) {
            kept.push_back({index, roster.header[index]});
        }
    }
    return kept;
}

// As the export's own numbers have it.
std::string decimal_mark(const Roster& roster, const GradeColumn& grades) {
    const Column maximum = roster.columns.worksheet ? roster.columns.worksheet->maximum : Column();
    Words numbers{cell_at({0, roster.points_possible}, grades.index)};
    for (const Enrolled& enrolled : roster.students) {
        numbers.push_back(cell_at(enrolled.rows.front(), maximum.value_or(grades.index)));
    }
    const bool has_comma = std::ranges::any_of(numbers, [](const std::string& number) {
        return number_in(number) && number.size() > 3 && number[number.size() - 3] == ',';
    });
    return has_comma ? "," : ".";
}

std::string points_cell(double points, const std::string& mark) {
    return replace_all(fmt::format("{}", std::round(points * 100) / 100), ".", mark);
}

// Canvas takes a blank to delete a grade, so one that we leave alone is written again. It takes
// "1,000" for 1, so a large one is written without the mark.
std::string grade_cell(const Mark& old, std::optional<double> points, const std::string& mark) {
    if (points && !old.is_fixed) {
        return points_cell(*points, mark);
    }
    return old.points && *old.points >= 1000 ? points_cell(*old.points, mark) : old.text;
}

Words cells_of(const CsvRow& row, const std::vector<KeptColumn>& kept, const GradeColumn& grades,
               const std::string& grade) {
    Words cells;
    cells.reserve(kept.size());
    for (const auto& [index, title] : kept) {
        const bool has_cell = index && *index < row.cells.size();
        // A comment keeps its lines. Spaces around an id would hide it from the importer.
        const bool has_lines = has_cell && row.untrimmed[*index].find('\n') != std::string::npos;
        const std::string cell = has_lines ? row.untrimmed[*index] : cell_at(row, index);
        cells.push_back(index == grades.index ? grade : cell);
    }
    return cells;
}

// With the export's separator, line ends and encoding, where its importer takes them.
std::string saved_like(const Roster& roster, std::vector<Words> table) {
    const std::string& original = roster.bytes;
    const char separator =
        roster.separator == '\t' && roster.system == System::canvas ? ',' : roster.separator;
    const char* line_end = original.find('\r') == std::string::npos ? "\n" : "\r\n";
    std::string text;
    for (Words& cells : table) {
        for (std::string& cell : cells) {
            cell = cell == "-" || number_in(cell) ? cell : as_plain_text(cell);
        }
        text += csv_line(cells, separator) + line_end;
    }
    if (roster.system != System::blackboard || !original.starts_with("\xFF\xFE")) {
        return original.starts_with("\uFEFF") || !is_utf8(original) ? "\uFEFF" + text : text;
    }
    return encode_utf16(text);
}

}  // namespace

std::string gradebook_csv(const Roster& roster, const GradeColumn& column,
                          const std::map<std::size_t, double>& points) {
    const std::vector<KeptColumn> kept = kept_columns(roster, column);
    const std::string mark = decimal_mark(roster, column);
    std::vector<Words> table{Words(kept.size())};
    std::ranges::transform(kept, table.front().begin(), &KeptColumn::title);
    if (roster.system == System::canvas && column.out_of) {
        Words& possible = table.emplace_back(kept.size());
        possible.front() = "    Points Possible";
        possible.back() = points_cell(*column.out_of, mark);
    }
    for (std::size_t place = 0; place < roster.students.size(); ++place) {
        const auto earned = points.contains(place) ? std::optional(points.at(place)) : std::nullopt;
        const std::string grade = grade_cell(mark_in(roster, column, place), earned, mark);
        for (const CsvRow& row : roster.students[place].rows) {
            table.push_back(cells_of(row, kept, column, grade));
        }
    }
    return saved_like(roster, std::move(table));
}

}  // namespace kit2048
