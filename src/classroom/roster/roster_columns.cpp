#include "classroom/roster/roster_columns.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/roster/worksheet.hpp"

namespace kit2048 {
namespace {

RosterColumns columns_by_title(const Words& header) {
    const auto named = [&](const Words& names) { return column_named(header, names); };
    RosterColumns columns{
        .name = named({"name", "student", "student name", "full name", "이름", "성명", "학생"}),
        .id = named({"student id", "학번", "sis user id", "id number", "student number", "sid",
                     "id", "user id"}),
        .login = named({"username", "sis login id", "github username", "login", "사용자 이름"}),
        .address = named({"email address", "email", "이메일", "이메일 주소"}),
        .section = named({"section", "섹션"}),
        .group = named({"group", "team", "group name", "team name", "그룹", "팀", "조", "모둠",
                        "gruppe", "groupe", "grupo", "gruppo", "группа", "小组", "グループ"}),
        .role = named({"role", "역할"}),
        .late = named({"late", "지각"})};
    const Column family_name = named({"last name", "surname", "family name", "성"});
    if (family_name && !named({"full name", "student", "student name", "성명"})) {
        columns.name = named({"first name", "given name", "name", "이름"});
        columns.family_name = family_name;
    }
    return columns;
}

// In any language, Canvas has a row without an id that gives the points of such as "HW3 (901)".
const CsvRow* canvas_points_row(const Words& header, std::span<const CsvRow> rows) {
    const Column id = column_named(header, {"id"});
    for (const CsvRow& row : rows.first(id ? std::min<std::size_t>(rows.size(), 2) : 0)) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (cell_at(row, id).empty() && is_number(split_title(header[column]).note) &&
                number_in(cell_at(row, column))) {
                return &row;
            }
        }
    }
    return nullptr;
}

bool add_canvas(RosterColumns& columns, const Words& header, std::span<const CsvRow> rows) {
    const Column id = column_named(header, {"id"});
    const CsvRow* points = canvas_points_row(header, rows);
    const bool has_its_titles =
        id && column_named(header, {"section"}) &&
        (is_one_of(header[0], {"student", "last name"}) || column_named(header, {"sis user id"}));
    if (points == nullptr && !has_its_titles) {
        return false;
    }
    columns.system = System::canvas;
    columns.number = id;
    const auto sis = std::ranges::find_if(
        header, [](const std::string& title) { return title.find("SIS") != std::string::npos; });
    if (columns.id == id && !columns.login && sis != header.end()) {
        columns.id = sis - header.begin();
    }
    if (!columns.name && points != nullptr) {  // The row's label stands where the names do.
        const auto label = std::ranges::find_if_not(points->cells, &std::string::empty);
        columns.name = number_in(*label) ? Column() : Column(label - points->cells.begin());
    }
    return true;
}

RosterColumns columns_in(const Words& header, std::span<const CsvRow> rows) {
    const auto named = [&](const Words& names) { return column_named(header, names); };
    RosterColumns columns = columns_by_title(header);
    if (add_canvas(columns, header, rows) || add_worksheet(columns, header, rows)) {
        return columns;
    }
    if (named({"github username"}) || (named({"username"}) && named({"github id"}))) {
        columns.system = System::github;
        columns.id = columns.id ? columns.id : named({"identifier"});
        columns.number = columns.login;
    } else if (columns.login && std::ranges::any_of(header, is_blackboard_title)) {
        columns.system = System::blackboard;
        columns.number = columns.login;
    } else if (columns.family_name && named({"id number", "email address"}) &&
               named({"institution", "last downloaded from this course"})) {
        columns.system = System::moodle;
    }
    return columns;
}

}  // namespace

std::string cell_at(const CsvRow& row, Column column) {
    return column && *column < row.cells.size()
               ? printable(with_hangul_composed(row.cells[*column]))
               : "";
}

bool is_one_of(const std::string& text, const Words& choices) {
    const std::string plain = run_together(words_of(text));
    return std::ranges::any_of(choices, [&](const std::string& choice) {
        return run_together(words_of(choice)) == plain;
    });
}

Column column_named(const Words& header, const Words& names) {
    for (const std::string& name : names) {
        const auto found = std::ranges::find_if(
            header, [&](const std::string& title) { return is_one_of(title, {name}); });
        if (found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

std::optional<double> number_in(const std::string& text, bool has_thousands) {
    const std::size_t last_mark = std::min(text.find_last_of(".,"), text.size());
    const bool is_whole = has_thousands && text.size() - last_mark == 4;
    const std::size_t point = is_whole ? text.size() : last_mark;
    std::string digits = text.substr(0, point);
    if (has_thousands) {
        std::erase_if(digits, [](char mark) { return mark == '.' || mark == ',' || mark == ' '; });
    }
    digits.erase(0, digits.starts_with('+') ? 1 : 0);
    digits += replace_all(text.substr(point), ",", ".");
    double number = 0;
    const char* end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, number, std::chars_format::fixed);
    const bool is_read = read.ec == std::errc() && read.ptr == end && std::isfinite(number);
    return is_read ? std::optional(number) : std::nullopt;
}

BracketedTitle split_title(const std::string& title) {
    const std::string narrow = replace_all(replace_all(title, "（", "("), "）", ")");
    const std::size_t open = narrow.rfind('(');
    if (open == std::string::npos || !narrow.ends_with(')')) {
        return {title};
    }
    std::string name = narrow.substr(0, open);
    name.erase(name.find_last_not_of(' ') + 1);
    return {name, narrow.substr(open + 1, narrow.size() - open - 2)};
}

bool is_blackboard_title(const std::string& title) {
    return is_number(title.substr(title.rfind('|') + 1)) && !is_number(title);
}

bool is_title_of_an_export(const std::string& title) {
    const auto [name, note] = split_title(title);
    return is_blackboard_title(title) || (!note.empty() && name.find(": ") != std::string::npos);
}

std::optional<RosterColumns> take_header(std::vector<CsvRow>& rows, Words& header) {
    constexpr std::size_t most_rows_above = 10;
    for (std::size_t row = 0; row < std::min(rows.size(), most_rows_above); ++row) {
        RosterColumns columns = columns_in(rows[row].cells, std::span(rows).subspan(row + 1));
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
