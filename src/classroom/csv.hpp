// Tables as spreadsheets read and write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kit2048 {

struct CsvRow {
    int line;  // Where it starts, from 1.
    std::vector<std::string> cells;
    // Where each cell starts in the decoded text, and then where one more would.
    std::vector<std::size_t> starts{};
};

// Cells may be separated by commas, semicolons or tabs. Blank rows are left out, and cells are
// trimmed. Throws an InputError that names `file` and the line of a quote that is never closed.
std::vector<CsvRow> read_csv(std::string_view bytes, const std::string& file);

// With a byte order mark, without which Excel garbles Korean. No cell can become a formula.
std::string csv_text(const std::vector<std::vector<std::string>>& rows);

}  // namespace kit2048
