#include "generator/stored_boards.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"

namespace kit2048 {
namespace {

// A cell is written as its exponent, and a slash ends a row.
constexpr std::string_view exponents = ".123456789a";

Board unpack(std::string_view text) {
    std::vector<Line> rows;
    for (const std::string_view row : split(text, "/")) {
        rows.emplace_back();
        for (const char cell : row) {
            rows.back().push_back(cell == '.' ? 0 : 1 << exponents.find(cell));
        }
    }
    return Board(rows);
}

}  // namespace

std::vector<StoredBoard> stored_boards(int moves) {
    std::vector<StoredBoard> boards{
#include "generator/stored_boards.inc"
    };
    std::erase_if(boards, [&](const StoredBoard& stored) { return stored.moves != moves; });
    return boards;
}

std::vector<StoredBoard> chosen_boards(int moves) {
    std::vector<StoredBoard> boards{
#include "generator/chosen_boards.inc"
    };
    std::erase_if(boards, [&](const StoredBoard& stored) { return stored.moves != moves; });
    return boards;
}

std::string source_line(const StoredBoard& stored) {
    std::string cells;
    for (const Line& row : rows_of(stored.board)) {
        for (const int tile : row) {
            cells += exponents.at(tile == 0 ? 0 : std::countr_zero(static_cast<unsigned>(tile)));
        }
        cells += '/';
    }
    constexpr std::array purposes{"steps", "mistakes", "doubling", "timing", "short_win", "gap"};
    return "{" + std::to_string(stored.moves) +
           ", Purpose::" + purposes.at(static_cast<int>(stored.purpose)) + ", " +
           std::to_string(stored.answer) + ", unpack(\"" + cells + "\")},\n";
}

}  // namespace kit2048
