#include "classroom/csv.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace kit2048 {
namespace {

// Excel's own way to name it.
bool names_separator(std::string_view text) {
    return text.starts_with("sep=") && text.find('\n') == 5;
}

std::string trimmed(const std::string& cell) {
    return fmt::format(
        "{}", fmt::join(split(replace_all(replace_all(cell, "\u00A0", " "), "\uFEFF", "")), " "));
}

// Takes one cell from the front of `text`, and leaves what ends it. Nothing if a quote is never
// closed.
std::optional<std::string> take_cell(std::string_view& text, char separator) {
    std::string cell;
    if (const std::size_t start = text.find_first_not_of(' ');
        start != std::string_view::npos && text[start] == '"') {
        text.remove_prefix(start);
        while (text.starts_with('"')) {
            const std::size_t close = text.find('"', 1);
            if (close == std::string_view::npos) {
                return std::nullopt;
            }
            cell += text.substr(1, close - 1);
            text.remove_prefix(close + 1);
            cell += text.starts_with('"') ? "\"" : "";
        }
    }
    const std::string_view rest = text.substr(0, text.find_first_of(std::string{separator, '\n'}));
    text.remove_prefix(rest.size());
    return cell.append(rest);
}

}  // namespace

// That of the first row that has one outside quotes. A title above it may have none.
char separator_of(std::string_view text) {
    if (names_separator(text)) {
        return text[4];
    }
    std::string unquoted;
    bool quoted = false;
    for (const char letter : text) {
        quoted = quoted != (letter == '"');
        unquoted += quoted ? 'x' : letter;
    }
    for (const std::string_view line : lines_of(unquoted)) {
        for (const char separator : {'\t', ';', ','}) {
            if (line.substr(0, line.find_last_not_of(" \t") + 1).find(separator) !=
                std::string_view::npos) {
                return separator;
            }
        }
    }
    return ',';
}

std::vector<CsvRow> read_csv(const std::string& decoded, const std::string& file) {
    const std::string whole = decoded + '\n';
    std::string_view text = whole;
    const char separator = separator_of(text);
    text.remove_prefix(names_separator(text) ? text.find('\n') : 0);
    int line = 1;
    std::vector<CsvRow> rows{{line, {}}};
    while (!text.empty()) {
        const std::string_view before = text;
        const std::optional<std::string> cell = take_cell(text, separator);
        if (!cell) {
            throw InputError(say("{file}, line {line}: a quote is never closed",
                                 {{"file", file}, {"line", line}}));
        }
        rows.back().cells.push_back(trimmed(*cell));
        rows.back().untrimmed.push_back(*cell);
        const bool ends_row = text.starts_with('\n');
        text.remove_prefix(1);
        line += std::ranges::count(before.substr(0, before.size() - text.size()), '\n');
        if (ends_row) {
            rows.push_back({line, {}});
        }
    }
    std::erase_if(rows, [](const CsvRow& row) {
        return std::ranges::all_of(row.cells, &std::string::empty);
    });
    return rows;
}

std::string as_plain_text(const std::string& cell) {
    // Some spreadsheets take the full-width signs for formulas too.
    constexpr std::array signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    const std::vector<std::string_view> words = split(cell);
    const bool is_formula = !words.empty() && std::ranges::any_of(signs, [&](const char* sign) {
        return words.front().starts_with(sign);
    });
    return is_formula ? "'" + cell : cell;
}

std::string csv_line(std::vector<std::string> cells, char separator) {
    // Some spreadsheets split at every kind of separator. A decimal comma hides no formula.
    for (std::string& cell : cells) {
        const bool is_decimal =
            separator != ',' && cell.find_first_not_of("0123456789,") == std::string::npos;
        if (!is_decimal && cell.find_first_of("\",;\t\r\n") != std::string::npos) {
            cell = '"' + replace_all(cell, "\"", "\"\"") + '"';
        }
    }
    return fmt::format("{}", fmt::join(cells, std::string(1, separator)));
}

std::string csv_text(const std::vector<std::vector<std::string>>& rows) {
    std::string text = "\uFEFF";
    for (std::vector<std::string> cells : rows) {
        std::ranges::transform(cells, cells.begin(), as_plain_text);
        text += csv_line(cells, ',') + "\r\n";
    }
    return text;
}

}  // namespace kit2048
