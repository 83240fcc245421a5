#include "classroom/roster_columns.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/names.hpp"

namespace kit2048 {
namespace {

// The first of the names that the header has.
Column column_named(const Words& titles, const Words& names) {
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(titles, name); found != titles.end()) {
            return found - titles.begin();
        }
    }
    return std::nullopt;
}

RosterColumns columns_in(const Words& header) {
    Words titles;
    for (const std::string& cell : header) {
        titles.push_back(run_together(words_of(cell)));
    }
    const auto named = [&](const Words& names) { return column_named(titles, names); };
    RosterColumns columns{
        .name = named({"name", "student", "studentname", "fullname", "이름", "성명", "학생"}),
        .id = named(
            {"studentid", "학번", "sisuserid", "idnumber", "studentnumber", "sid", "id", "userid"}),
        .login = named({"username", "sisloginid", "githubusername", "login"}),
        .address = named({"emailaddress", "email", "이메일", "이메일주소"}),
        .status = named({"status"}),
        .grade = titles[0] == "identifier" && named({"maximumgrade", "scale"}) ? named({"grade"})
                                                                               : std::nullopt};
    const Column family_name = named({"lastname", "surname", "familyname", "성"});
    if (family_name && !named({"fullname", "student", "studentname", "성명"})) {
        columns.name = named({"firstname", "givenname", "name", "이름"});
        columns.family_name = family_name;
    }
    const bool has_section = named({"section"}).has_value();
    if (has_section && named({"id"}) && (titles[0] == "student" || titles[0] == "lastname")) {
        columns.system = System::canvas;
        columns.number = named({"id"});
    } else if (named({"githubusername"})) {
        columns.system = System::github;
        columns.id = columns.id ? columns.id : named({"identifier"});
        columns.number = columns.login;
    } else if (named({"username"}) && std::ranges::any_of(header, [](const std::string& title) {
                   return is_number(title.substr(title.rfind('|') + 1)) && !is_number(title);
               })) {
        columns.system = System::blackboard;
        columns.number = columns.login;
    } else if (family_name && named({"idnumber", "emailaddress"}) &&
               named({"institution", "lastdownloadedfromthiscourse"})) {
        columns.system = System::moodle;
    }
    return columns;
}

// In a language other than English, Moodle's worksheet is known by its shape: each row starts with
// such as "Participant 301", and has the same such as "100.00" after its grade.
Column worksheet_grade(std::span<const CsvRow> rows) {
    const bool is_numbered = std::ranges::all_of(rows, [](const CsvRow& row) {
        const Words words = words_of(row.cells.front());
        return words.size() > 1 && is_number(words.back()) && words.front().size() > 4 &&
               !is_number(words.front());
    });
    constexpr std::size_t columns_after = 2;
    const std::size_t width = rows.empty() || !is_numbered ? 0 : rows.front().cells.size();
    for (std::size_t column = width - std::min(width, columns_after); column-- > 3;) {
        const std::string most = cell_at(rows.front(), column);
        const auto parts = split(most, ".,");
        if (parts.size() > 1 && std::ranges::all_of(parts, is_number) &&
            std::ranges::all_of(rows,
                                [&](const CsvRow& row) { return cell_at(row, column) == most; })) {
            return column - 1;
        }
    }
    return std::nullopt;
}

void add_worksheet(RosterColumns& columns, std::span<const CsvRow> rows) {
    if (!columns.grade && columns.system == System::none) {
        columns.grade = worksheet_grade(rows);
    }
    if (!columns.grade || rows.empty()) {
        return;
    }
    columns.system = System::moodle;
    columns.number = 0;
    columns.id = columns.id == 0 ? std::nullopt : columns.id;
    for (std::size_t column = 2; column < *columns.grade; ++column) {
        if (cell_at(rows.front(), column).find('@') != std::string::npos) {
            columns.address = column;
            columns.name = 1;  // With blind marking, there is neither.
        }
    }
}

}  // namespace

std::string cell_at(const CsvRow& row, Column column) {
    return column && *column < row.cells.size()
               ? printable(with_hangul_composed(row.cells[*column]))
               : "";
}

std::optional<RosterColumns> take_header(std::vector<CsvRow>& rows, Words& header) {
    constexpr std::size_t most_rows_above = 10;
    for (std::size_t row = 0; row < std::min(rows.size(), most_rows_above); ++row) {
        RosterColumns columns = columns_in(rows[row].cells);
        // A list such as "Student 1,..." is no worksheet.
        if (columns.name != 0 && rows[row].cells.size() > 6) {
            add_worksheet(columns, std::span(rows).subspan(row + 1));
        }
        if (columns.name || columns.id || columns.number || columns.login || columns.address) {
            header = rows[row].cells;
            rows.erase(rows.begin(), rows.begin() + row + 1);
            return columns;
        }
    }
    return std::nullopt;
}

RosterColumns columns_by_content(const CsvRow& row) {
    RosterColumns columns;
    for (std::size_t i = row.cells.size(); i-- > 0;) {
        if (!row.cells[i].empty()) {
            (is_number(row.cells[i].substr(0, 1)) ? columns.id : columns.name) = i;
        }
    }
    return columns;
}

}  // namespace kit2048
