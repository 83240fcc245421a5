// Tables as spreadsheets read and write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kit2048 {

struct CsvRow {
    int line;  // Where it starts, from 1.
    std::vector<std::string> cells;
    std::vector<std::string> untrimmed{};  // The same cells, with their spaces and line breaks.
};

// Cells may be separated by commas, semicolons or tabs. Blank rows are left out, and cells are
// trimmed. Throws an InputError that names `file` and the line of a quote that is never closed.
std::vector<CsvRow> read_csv(const std::string& decoded, const std::string& file);

// What separates the cells of a decoded text.
char separator_of(std::string_view text);

// With an apostrophe before it, if a spreadsheet would take it for a formula.
std::string as_plain_text(const std::string& cell);

// Without a line end. Cells are quoted where they must be.
std::string csv_line(std::vector<std::string> cells, char separator);

// With a byte order mark, without which Excel garbles Korean. No cell can become a formula.
std::string csv_text(const std::vector<std::vector<std::string>>& rows);

}  // namespace kit2048
