#include "classroom/roster.hpp"

#include <algorithm>
#include <map>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"
#include "classroom/roster_columns.hpp"
#include "classroom/xlsx.hpp"

namespace kit2048 {
namespace {

std::string table_in(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(
            say("{file} is an old or a locked Excel workbook; save it as .xlsx or .csv",
                {{"file", file}}));
    }
    return bytes.starts_with("PK\3\4") ? "\uFEFF" + xlsx_as_csv(std::string(bytes), file)
                                       : std::string(bytes);
}

// A spreadsheet may have taken the id for a number.
std::string id_at(const CsvRow& row, Column column, const std::string& file) {
    const std::string id = cell_at(row, column);
    if (is_number(id.substr(0, 1)) && lower_case(id).find("e+") != std::string::npos) {
        throw InputError(
            say("{file}, line {line}: a spreadsheet has rounded the id {id}; export it as text",
                {{"file", file}, {"line", row.line}, {"id", in_quotes(id)}}));
    }
    return id.ends_with(".0") ? id.substr(0, id.size() - 2) : id;
}

Enrolled enrolled_in(const CsvRow& row, const RosterColumns& columns, const std::string& file) {
    Words names{cell_at(row, columns.name), cell_at(row, columns.family_name)};
    std::erase(names, "");
    Enrolled enrolled{.name = run_together(names, " "),
                      .number = id_at(row, columns.number, file),
                      .logins = {cell_at(row, columns.login), cell_at(row, columns.address)},
                      .rows = {row}};
    std::erase(enrolled.logins, "");
    enrolled.id = columns.id || enrolled.logins.empty() ? id_at(row, columns.id, file)
                                                        : enrolled.logins.front();
    if (columns.grade) {
        const Words status = words_of(cell_at(row, columns.status));
        enrolled.lateness =
            std::ranges::count(status, "late") > 0 ? Lateness::late : Lateness::on_time;
        enrolled.has_submitted = !status.empty() && status.front() == "submitted";
        enrolled.name = enrolled.name.empty() ? enrolled.number : enrolled.name;
        enrolled.number.erase(0, enrolled.number.find_last_not_of("0123456789") + 1);
    }
    if (enrolled.name.empty()) {
        enrolled.name = enrolled.id.empty() ? enrolled.number : enrolled.id;
    }
    return enrolled;
}

}  // namespace

Roster read_roster(std::string_view bytes, const std::string& file) {
    Roster roster{.students = {}, .file = file, .bytes = table_in(bytes, file)};
    std::vector<CsvRow> rows = read_csv(roster.bytes, file);
    std::erase_if(rows, [](const CsvRow& row) { return row.cells.front().starts_with("```"); });
    const std::optional<RosterColumns> header = take_header(rows, roster.header);
    if (header) {
        roster.system = header->system;
        roster.worksheet_grade = header->grade;
    }
    std::map<Words, std::size_t> places;
    for (const CsvRow& row : rows) {
        const Enrolled enrolled =
            enrolled_in(row, header ? *header : columns_by_content(row), file);
        const bool has_id = !enrolled.id.empty() || !enrolled.number.empty();
        // Canvas has up to two rows about the assignments under its header.
        if (enrolled.name == "Points Possible" ||
            (roster.system == System::canvas && !has_id && roster.students.empty())) {
            roster.points_possible = row.cells;
            continue;
        }
        if (enrolled.name.empty()) {
            throw InputError(say("{file}, line {line}: this row has neither a name nor an id",
                                 {{"file", file}, {"line", row.line}}));
        }
        const auto [place, is_new] = places.try_emplace(
            {enrolled.name, enrolled.id, enrolled.number}, roster.students.size());
        if (has_id && !is_new) {
            roster.students[place->second].rows.push_back(row);
        } else {
            roster.students.push_back(enrolled);
        }
    }
    if (roster.students.empty()) {
        throw InputError(say("{file} names no student", {{"file", file}}));
    }
    return roster;
}

}  // namespace kit2048
