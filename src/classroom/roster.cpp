#include "classroom/roster.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/csv.hpp"

namespace kit2048 {
namespace {

using Cells = std::vector<std::string>;
using Column = std::optional<std::size_t>;

constexpr std::string_view punctuation = " ,.-_'";

// Canvas writes "Kim, Min-su" as "kimminsu".
std::string squeezed(std::string_view text) {
    return lower_case(fmt::format("{}", fmt::join(split(text, punctuation), "")));
}

Column column_named(const Cells& header, const Cells& names) {
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(header, name, squeezed); found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

struct Columns {
    Column name;
    Column family_name{};
    Column id{};
};

// Nothing if the row is not a header.
std::optional<Columns> columns_in(const Cells& header) {
    Columns columns{column_named(header, {"name", "student", "studentname", "fullname", "이름",
                                          "성명", "학생"}),
                    std::nullopt,
                    column_named(header, {"id", "studentid", "userid", "idnumber", "sid", "학번"})};
    if (!columns.name) {
        columns.name = column_named(header, {"firstname", "givenname"});
        columns.family_name = column_named(header, {"lastname", "surname", "familyname"});
    }
    return columns.name || columns.id ? std::optional(columns) : std::nullopt;
}

// A spreadsheet may have taken the id for a number.
std::string without_point(const std::string& id) {
    return id.ends_with(".0") ? id.substr(0, id.size() - 2) : id;
}

// Without a header, the id is the first cell that starts with a digit, and the name the first
// other.
Columns columns_by_content(const Cells& row) {
    Columns columns;
    for (std::size_t i = row.size(); i-- > 0;) {
        if (!row[i].empty()) {
            (to_int(row[i].substr(0, 1)) ? columns.id : columns.name) = i;
        }
    }
    return columns;
}

// Removes the header, and the title or notes that an export puts above it.
std::optional<Columns> take_header(std::vector<CsvRow>& rows) {
    constexpr std::size_t most_rows_above = 10;
    std::erase_if(rows, [](const CsvRow& row) { return row.cells.front().starts_with("```"); });
    for (std::size_t row = 0; row < std::min(rows.size(), most_rows_above); ++row) {
        if (const auto columns = columns_in(rows[row].cells)) {
            rows.erase(rows.begin(), rows.begin() + row + 1);
            return columns;
        }
    }
    return std::nullopt;
}

// The family name may come first or last.
bool same_name(std::string_view first, std::string_view second) {
    std::vector<std::string_view> words = split(first, punctuation);
    for (std::size_t turn = 0; turn < words.size(); ++turn) {
        if (squeezed(fmt::format("{}", fmt::join(words, ""))) == squeezed(second)) {
            return true;
        }
        std::ranges::rotate(words, words.begin() + 1);
    }
    return first == second;
}

bool has_id(const Student& student, const Enrolled& enrolled) {
    return !enrolled.id.empty() &&
           (student.id == enrolled.id || student.name == enrolled.id ||
            std::ranges::count(split(student.name, punctuation), enrolled.id) > 0);
}

bool has_name(const Student& student, const Enrolled& enrolled) {
    return same_name(enrolled.name, student.name);
}

}  // namespace

Roster read_roster(std::string_view bytes, const std::string& file) {
    std::vector<CsvRow> rows = read_csv(bytes, file);
    const std::optional<Columns> header = take_header(rows);
    std::vector<Enrolled> roster;
    for (const CsvRow& row : rows) {
        const Columns columns = header.value_or(columns_by_content(row.cells));
        const auto cell = [&](Column column) {
            return column && *column < row.cells.size()
                       ? printable(with_hangul_composed(row.cells[*column]))
                       : "";
        };
        const std::string family_name = cell(columns.family_name);
        const Enrolled enrolled{cell(columns.name) + (family_name.empty() ? "" : " " + family_name),
                                without_point(cell(columns.id))};
        if (enrolled.name.empty() && enrolled.id.empty()) {
            throw InputError(say("{file}, line {line}: this row has neither a name nor an id",
                                 {{"file", file}, {"line", row.line}}));
        }
        // Canvas's gradebook has this row under its header. A row with an id may be repeated.
        if (enrolled.name != "Points Possible" &&
            (enrolled.id.empty() || std::ranges::count(roster, enrolled) == 0)) {
            roster.push_back({enrolled.name.empty() ? enrolled.id : enrolled.name, enrolled.id});
        }
    }
    if (roster.empty()) {
        throw InputError(say("{file} names no student", {{"file", file}}));
    }
    return {roster};
}

void add_absent(std::vector<Student>& students, Roster enrolled) {
    std::vector<Enrolled>& roster = enrolled.students;
    std::set<const Student*> matched;
    std::set<std::string> matched_by_name;
    for (const auto is_match : {has_id, has_name}) {
        std::erase_if(roster, [&](const Enrolled& enrolled) {
            const auto student = std::ranges::find_if(students, [&](const Student& each) {
                return !matched.contains(&each) && is_match(each, enrolled);
            });
            if (student != students.end()) {
                matched.insert(&*student);
                student->id = student->id.empty() ? enrolled.id : student->id;
                matched_by_name.insert(is_match == has_name ? enrolled.name : "");
            }
            return student != students.end();
        });
    }
    for (Student& student : students) {
        student.note = matched.contains(&student) ? Sentence() : say("Not on the roster.");
    }
    std::multiset<Enrolled> seen;
    for (const Enrolled& absent : roster) {
        seen.insert(absent);
        students.push_back(
            {.name = absent.name,
             .id = absent.id,
             .key = fmt::format("roster {} {} {}", absent.name, absent.id, seen.count(absent)),
             .note = matched_by_name.contains(absent.name)
                         ? say("One student of this name sent work, and the download does not say "
                               "which.")
                         : Sentence()});
    }
}

}  // namespace kit2048
