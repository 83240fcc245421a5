#include "generator/faults.hpp"

#include <algorithm>

#include "generator/coverage.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/mistakes/explore.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048 {
namespace {

// Merges as a line stack does. `after_merge` may spoil the tiles, whose pair is at `i`.
LineRule merging_then(void (*after_merge)(Line& tiles, std::size_t i)) {
    return [=](const Line& line) {
        Line tiles = tiles_of(line);
        for (std::size_t i = 0; i + 1 < tiles.size(); ++i) {
            if (tiles[i] == tiles[i + 1]) {
                tiles[i] *= 2;
                after_merge(tiles, i++);
            }
        }
        return tiles_of(tiles);
    };
}

void keep_source(Line& /*tiles*/, std::size_t /*i*/) {}

void lose_next_tile(Line& tiles, std::size_t i) {
    tiles[i + 1] = 0;
    tiles[std::min(i + 2, tiles.size() - 1)] = 0;
}

Line merge_neighbours(Line line, std::size_t step) {
    for (std::size_t i = 0; i + 1 < line.size(); i += step) {
        if (line[i] == line[i + 1]) {
            line[i] *= 2;
            line[i + 1] = 0;
        }
    }
    return line;
}

std::vector<Variant> move_faults() {
    const std::vector<std::pair<std::string, LineRule>> rules{
        {"a merge keeps its source", merging_then(keep_source)},
        {"the tile after a merge is lost", merging_then(lose_next_tile)},
        {"nothing slides", [](const Line& line) { return merge_neighbours(line, 1); }},
        {"only fixed pairs merge",
         [](const Line& line) { return tiles_of(merge_neighbours(tiles_of(line), 2)); }}};
    std::vector<Variant> faults;
    for (const auto& [name, rule] : rules) {
        std::ranges::copy(mistakes::in_all_or_one_direction(name, move_by(rule)),
                          std::back_inserter(faults));
    }
    return faults;
}

using Scoring = std::function<int(const Board&)>;

Scoring blind_to(const std::function<bool(const Board&, int row, int column)>& is_hidden) {
    return [=](const Board& board) {
        int largest = 0;
        for (int row = 0; row < board.size(); ++row) {
            for (int column = 0; column < board.size(); ++column) {
                largest =
                    std::max(largest, is_hidden(board, row, column) ? 0 : board.at(row, column));
            }
        }
        return largest;
    };
}

Scoring blind_to(Place place) {
    return blind_to([=](const Board& board, int row, int column) {
        return place_of(board, row, column) == place;
    });
}

Scoring blind_to(Direction wall) {
    return blind_to([=](const Board& board, int row, int column) {
        const std::array distances{column, row, board.size() - 1 - column, board.size() - 1 - row};
        return distances.at(static_cast<int>(wall)) == 0;
    });
}

std::vector<Variant> scoring_faults() {
    std::vector<std::pair<std::string, Scoring>> scorings{
        {"max(max(rows))",
         [](const Board& board) { return std::ranges::max(std::ranges::max(rows_of(board))); }},
        {"no corner is scored", blind_to(Place::corner)},
        {"no edge is scored", blind_to(Place::edge)},
        {"no interior cell is scored", blind_to(Place::interior)}};
    for (const Direction wall : all_directions) {
        scorings.emplace_back("the last line " + name_of(wall) + " is not scored", blind_to(wall));
    }
    std::vector<Variant> faults;
    for (const auto& [name, scoring] : scorings) {
        const auto score_move = [score = scoring](const Board&, Direction, const Board& after) {
            return score(after);
        };
        faults.push_back(
            {name, {}, mistakes::search_of({.score_start = scoring, .score_move = score_move})});
        faults.push_back(
            {name + ", after a move", {}, mistakes::search_of({.score_move = score_move})});
    }
    return faults;
}

std::vector<Variant> search_faults() {
    const Move up_to_size = [](const Board& board, Direction direction) {
        return static_cast<int>(direction) < board.size() ? four_directions(board, direction)
                                                          : board;
    };
    return {
        {"twice the moves",
         {},
         [](const Board& board, int moves) { return best_within(board, 2 * moves); }},
        {"N moves", {}, [](const Board& board, int) { return best_within(board, board.size()); }},
        {"N directions", {}, mistakes::search_of({.move = up_to_size})}};
}

}  // namespace

std::vector<Variant> faults_for(const Problem& problem) {
    Mistake all{};
    for (const Mistake& mistake : catalogue()) {
        for (Variant variant : mistake.variants) {
            variant.name = mistake.id + ", " + variant.name;
            all.variants.push_back(variant);
        }
    }
    for (const std::vector<Variant>& kind : {move_faults(), scoring_faults(), search_faults()}) {
        std::ranges::copy(kind, std::back_inserter(all.variants));
    }
    return variants_for(all, problem);
}

}  // namespace kit2048
