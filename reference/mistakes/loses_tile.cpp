#include <algorithm>

#include "reference/mistakes/mistake.hpp"

namespace kit2048::mistakes {
namespace {

// An unequal tile is written before the cursor moves on, and not after.
Line overwrite_at_cursor(const Rules& rules, const Line& line) {
    Line cells(line.size());
    std::size_t cursor = 0;
    for (const int tile : tiles_of(line)) {
        if (cells[cursor] == 0) {
            cells[cursor] = tile;
        } else {
            cells[cursor] = rules.merges(cells[cursor], tile) ? cells[cursor] + tile : tile;
            ++cursor;
        }
    }
    return cells;
}

// A tile's old cell is cleared after its new one is written, though they may be the same cell.
Line clear_after_writing(const Rules& rules, const Line& given) {
    Line line = given;
    std::size_t cursor = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i] == 0) {
            continue;
        }
        if (rules.merges(line[cursor], line[i])) {
            line[cursor++] += line[i];
        } else {
            cursor += line[cursor] == 0 ? 0 : 1;
            line[cursor] = line[i];
        }
        line[i] = 0;
    }
    return line;
}

Line drop_tile_after_merge(const Rules& rules, const Line& line) {
    Line tiles = tiles_of(line);
    for (std::size_t i = 0; i + 1 < tiles.size(); ++i) {
        if (rules.merges(tiles[i], tiles[i + 1])) {
            tiles[i] += tiles[i + 1];
            tiles[i + 1] = 0;
            tiles[std::min(i + 2, tiles.size() - 1)] = 0;
        }
    }
    return tiles_of(tiles);
}

}  // namespace

Mistake loses_tile(const Game& game) {
    std::vector<Variant> variants =
        in_all_or_one_direction(game, "overwritten", line_move(game, overwrite_at_cursor));
    append(variants,
           in_all_or_one_direction(game, "cleared", line_move(game, clear_after_writing)));
    append(variants,
           in_all_or_one_direction(game, "after a merge", line_move(game, drop_tile_after_merge)));
    return described(
        "loses_tile", Cause::move, phrase("a tile was lost"),
        phrase("A move keeps the sum of each line. Look for a cell that is overwritten, cleared or "
               "stepped over while it holds a tile that is still needed."),
        "count-the-tiles", variants);
}

}  // namespace kit2048::mistakes
