#include "classroom/roster/roster.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/download/names.hpp"
#include "classroom/roster/worksheet.hpp"
#include "classroom/roster/xlsx.hpp"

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

// A mark such as "x" is a yes in English and a no in Korean, so it stays unknown.
Lateness lateness_in(const std::string& cell) {
    const std::optional<double> days = number_in(cell);
    if (days > 0 || is_one_of(cell, {"yes", "y", "true", "late", "예", "네", "지각"})) {
        return Lateness::late;
    }
    const bool is_no = cell.empty() || cell == "-" || days == 0 ||
                       is_one_of(cell, {"no", "n", "false", "on time", "아니요", "아니오"});
    return is_no ? Lateness::on_time : Lateness::unknown;
}

bool is_staff(const Enrolled& enrolled, const RosterColumns& columns) {
    const bool is_test_student = columns.system == System::canvas &&
                                 is_one_of(enrolled.name, {"Student, Test", "Test Student"});
    return is_test_student ||
           is_one_of(cell_at(enrolled.rows.front(), columns.role),
                     {"instructor", "teacher", "ta", "hta", "teaching assistant", "교수", "조교"});
}

Enrolled enrolled_in(const CsvRow& row, const RosterColumns& columns, const std::string& file) {
    Words names{cell_at(row, columns.name), cell_at(row, columns.family_name)};
    std::erase(names, "");
    Enrolled enrolled{.name = run_together(names, " "),
                      .number = id_at(row, columns.number, file),
                      .logins = {cell_at(row, columns.login), cell_at(row, columns.address)},
                      .rows = {row},
                      .group = cell_at(row, columns.group)};
    std::erase(enrolled.logins, "");
    enrolled.id = columns.id || enrolled.logins.empty() ? id_at(row, columns.id, file)
                                                        : enrolled.logins.front();
    enrolled.is_staff = is_staff(enrolled, columns);
    if (columns.worksheet) {
        read_status(enrolled, cell_at(row, columns.worksheet->status));
        enrolled.name = enrolled.name.empty() ? enrolled.number : enrolled.name;
        enrolled.number.erase(0, enrolled.number.find_last_not_of("0123456789") + 1);
    }
    if (columns.late) {
        enrolled.lateness = std::max(enrolled.lateness, lateness_in(cell_at(row, columns.late)));
    }
    if (enrolled.name.empty()) {
        enrolled.name = enrolled.id.empty() ? enrolled.number : enrolled.id;
    }
    return enrolled;
}

// A code fence, a row of totals, or one of units such as "(text),(number)".
bool is_about_the_table(const CsvRow& row) {
    Words cells = row.cells;
    std::erase(cells, "");
    const auto is_unit = [](const std::string& cell) {
        return (cell.starts_with('(') && cell.ends_with(')')) ||
               (cell.starts_with('[') && cell.ends_with(']'));
    };
    const bool is_total = is_one_of(cells.front(), {"total", "average", "합계", "평균"}) &&
                          std::all_of(cells.begin() + 1, cells.end(), [](const std::string& cell) {
                              return number_in(cell).has_value();
                          });
    return cells.front().starts_with("```") || is_total ||
           (cells.size() > 1 && std::ranges::all_of(cells, is_unit));
}

// A comma in a name without quotes moves every cell after it, the grade too.
void check_width(const CsvRow& row, const Roster& roster) {
    const auto extra =
        std::span(row.cells).subspan(std::min(row.cells.size(), roster.header.size()));
    if (roster.system != System::none && !std::ranges::all_of(extra, &std::string::empty)) {
        throw InputError(say("{file}, line {line}: this row has more cells than the header",
                             {{"file", roster.file}, {"line", row.line}}));
    }
}

}  // namespace

Roster read_roster(std::string_view bytes, const std::string& file) {
    Roster roster{.students = {}, .file = file, .bytes = table_in(bytes, file)};
    const std::string text = decode_text(roster.bytes);
    roster.separator = separator_of(text);
    std::vector<CsvRow> rows = read_csv(text, file);
    std::erase_if(rows, is_about_the_table);
    const std::optional<RosterColumns> header = take_header(rows, roster.header);
    if (header) {
        roster.system = header->system;
        roster.columns = *header;
    } else if (!rows.empty() && std::ranges::any_of(rows.front().cells, is_title_of_an_export)) {
        throw InputError(
            say("{file}, line {line}: cannot tell which columns name the students. Export it in "
                "English, or title them name and id.",
                {{"file", file}, {"line", rows.front().line}}));
    }
    std::map<Words, std::size_t> places;
    for (const CsvRow& row : rows) {
        check_width(row, roster);
        const Enrolled enrolled =
            enrolled_in(row, header ? *header : columns_by_content(row), file);
        const bool has_id = !enrolled.id.empty() || !enrolled.number.empty();
        // Canvas has up to two rows about the assignments under its header.
        if (enrolled.name == "Points Possible" ||
            (roster.system == System::canvas && !has_id && roster.students.empty())) {
            roster.points_possible = enrolled.name.empty() ? roster.points_possible : row.cells;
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
