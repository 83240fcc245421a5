#include "classroom/roster/worksheet.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace kit2048 {
namespace {

using ColumnPlaces = std::vector<std::size_t>;

// The columns whose cells, taken together, pass the test.
ColumnPlaces columns_where(const Words& header, std::span<const CsvRow> rows,
                           bool (*fits)(const Words&)) {
    ColumnPlaces places;
    for (std::size_t column = 0; column < header.size() && !rows.empty(); ++column) {
        Words cells(rows.size());
        std::ranges::transform(rows, cells.begin(),
                               [&](const CsvRow& row) { return cell_at(row, column); });
        if (!header[column].empty() && fits(cells)) {
            places.push_back(column);
        }
    }
    return places;
}

// Such as "Participant 301" and "Participant 302". A few may have been typed over.
bool are_participants(const Words& cells) {
    std::map<std::string, std::set<std::string>> by_label;
    for (const std::string& cell : cells) {
        const std::string label = cell.substr(0, cell.find_last_not_of("0123456789") + 1);
        if (label.size() > 4 && label != cell &&
            label.find_first_of("0123456789") == std::string::npos) {
            by_label[label].insert(cell);
        }
    }
    return std::ranges::any_of(
        by_label, [&](const auto& labelled) { return 2 * labelled.second.size() > cells.size(); });
}

// When something was last modified, or a dash for never.
bool are_times(const Words& cells) {
    return std::ranges::all_of(cells, [](const std::string& cell) {
        return cell == "-" || std::ranges::count_if(words_of(cell), is_number) >= 4;
    });
}

bool are_addresses(const Words& cells) {
    return std::ranges::all_of(cells, [](const std::string& cell) {
        return cell.find('@') != std::string::npos && cell.find(' ') == std::string::npos;
    });
}

bool may_be_grades(const Words& cells) {
    return std::ranges::all_of(
        cells, [](const std::string& cell) { return cell.empty() || number_in(cell); });
}

bool may_be_maximums(const Words& cells) {
    constexpr double moodles_limit = 10000;
    const double most = number_in(cells.front()).value_or(0);
    return most > 0 && most <= moodles_limit &&
           std::ranges::count(cells, cells.front()) == std::ssize(cells);
}

// The word for a grade comes back in other titles, as in "Last modified (grade)".
bool title_recurs(const Words& header, std::size_t column) {
    const std::string word = run_together(words_of(header[column]));
    return std::ranges::count_if(header, [&](const std::string& title) {
               return run_together(words_of(title)).find(word) != std::string::npos;
           }) > 1;
}

WorksheetColumns translated_columns(const RosterColumns& known, const Words& header,
                                    std::span<const CsvRow> rows) {
    const auto recurs = [&](std::size_t column) { return title_recurs(header, column); };
    WorksheetColumns columns{.grades = columns_where(header, rows, may_be_grades)};
    ColumnPlaces maximums = columns_where(header, rows, may_be_maximums);
    std::erase_if(maximums, recurs);
    if (!maximums.empty()) {
        columns.maximum = std::ranges::max(maximums, {}, [&](std::size_t column) {
            return number_in(cell_at(rows.front(), column)).value_or(0);
        });
    }
    std::erase_if(columns.grades, [&](std::size_t column) {
        return column == known.id || column == known.group || column == known.late ||
               (column == columns.maximum && maximums.size() == 1);
    });
    if (std::ranges::any_of(columns.grades, recurs)) {
        std::erase_if(columns.grades, std::not_fn(recurs));
    }
    return columns;
}

}  // namespace

bool add_worksheet(RosterColumns& columns, const Words& header, std::span<const CsvRow> rows) {
    const auto named = [&](const Words& names) { return column_named(header, names); };
    ColumnPlaces participants = columns_where(header, rows, are_participants);
    // A list of "Student 1" and "Student 2" is no worksheet.
    std::erase_if(participants, [&](std::size_t column) {
        return column == columns.name || column == columns.login || column == columns.group;
    });
    constexpr std::size_t fewest_columns = 7;
    if (const Column grade = named({"grade"});
        grade && named({"identifier"}) && named({"maximum grade", "scale"})) {
        columns.number = named({"identifier"});
        columns.worksheet = {.grades = {*grade},
                             .maximum = named({"maximum grade"}),
                             .can_change = named({"grade can be changed"})};
    } else if (header.size() >= fewest_columns && !participants.empty() &&
               !columns_where(header, rows, are_times).empty()) {
        columns.number = participants.front();
        columns.worksheet = translated_columns(columns, header, rows);
    } else {
        return false;
    }
    columns.system = System::moodle;
    columns.id = columns.id == columns.number ? std::nullopt : columns.id;
    columns.worksheet->status =
        named({"status", "상태", "statut", "estado", "stato", "статус", "状态", "ステータス"});
    // With blind marking, there is neither an address nor a name.
    if (const ColumnPlaces addresses = columns_where(header, rows, are_addresses);
        !addresses.empty()) {
        columns.address = columns.address.value_or(addresses.front());
        columns.name = columns.name.value_or(1);
    }
    return true;
}

void read_status(Enrolled& enrolled, const std::string& status) {
    const std::string first = status.substr(0, std::min(status.find(" - "), status.find(" – ")));
    const Words words = words_of(status);
    if (words.empty()) {
        return;
    }
    enrolled.has_submitted = words.front() == "submitted";
    if (enrolled.has_submitted ||
        is_one_of(first, {"No submission", "No attempt", "Draft (not submitted)", "Reopened"})) {
        enrolled.lateness =
            std::ranges::count(words, "late") > 0 ? Lateness::late : Lateness::on_time;
        return;
    }
    // In every language, the part for lateness says by how much. An extension has a number too.
    enrolled.lateness =
        std::ranges::any_of(words, is_number) ? Lateness::unknown : Lateness::on_time;
    enrolled.foreign_status = first;
}

}  // namespace kit2048
