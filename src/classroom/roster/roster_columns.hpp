// What each column of a roster holds, and whose export it is.
#pragma once

#include "classroom/csv.hpp"
#include "classroom/download/layout.hpp"
#include "classroom/download/names.hpp"

namespace kit2048 {

using Column = std::optional<std::size_t>;

// What only Moodle's grading worksheet has.
struct WorksheetColumns {
    std::vector<std::size_t> grades{};  // The grade's column, or all that may be it.
    Column maximum{};                   // None with a scale.
    Column status{};
    Column can_change{};
};

struct RosterColumns {
    System system = System::none;
    Column name{};
    Column family_name{};
    Column id{};
    Column number{};
    Column login{};
    Column address{};
    Column section{};
    Column group{};
    Column role{};
    Column late{};
    std::optional<WorksheetColumns> worksheet{};
};

// Empty if the row has no such cell.
std::string cell_at(const CsvRow& row, Column column);

// Whatever its case, accents, spaces and punctuation.
bool is_one_of(const std::string& text, const Words& choices);

// The first of the names that the header has.
Column column_named(const Words& header, const Words& names);

// With a decimal point or a decimal comma. "1,000" is a thousand only if `has_thousands`.
std::optional<double> number_in(const std::string& text, bool has_thousands = false);

// "HW3 (901)" is HW3 and 901, in brackets of either width. `note` is empty if there are none.
struct BracketedTitle {
    std::string name;
    std::string note{};
};
BracketedTitle split_title(const std::string& title);

// Such as "HW3 [Total Pts: 20 Score] |409581".
bool is_blackboard_title(const std::string& title);

// That, or Moodle's "Assignment: HW3 (Real)", in any language.
bool is_title_of_an_export(const std::string& title);

// Removes the header, and the title or notes that an export puts above it. Nothing if there is
// none.
std::optional<RosterColumns> take_header(std::vector<CsvRow>& rows,
                                         std::vector<std::string>& header);

// Without a header, the id is the first cell that starts with a digit, and the name the first
// other.
RosterColumns columns_by_content(const CsvRow& row);

}  // namespace kit2048
