// What each column of a roster holds, and whose export it is.
#pragma once

#include "classroom/csv.hpp"
#include "classroom/layout.hpp"

namespace kit2048 {

using Column = std::optional<std::size_t>;

struct RosterColumns {
    System system = System::none;
    Column name{};
    Column family_name{};
    Column id{};
    Column number{};
    Column login{};
    Column address{};
    Column status{};
    Column grade{};  // Of Moodle's worksheet. The most that it can be is in the next column.
};

// Empty if the row has no such cell.
std::string cell_at(const CsvRow& row, Column column);

// Removes the header, and the title or notes that an export puts above it. Nothing if there is
// none.
std::optional<RosterColumns> take_header(std::vector<CsvRow>& rows,
                                         std::vector<std::string>& header);

// Without a header, the id is the first cell that starts with a digit, and the name the first
// other.
RosterColumns columns_by_content(const CsvRow& row);

}  // namespace kit2048
