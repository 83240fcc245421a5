#include "generator/shrink.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "generator/boards.hpp"
#include "generator/stored_boards.hpp"
#include "reference/problems/sample.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// Greedy steps stick at boards such as 2 2 2 2 4, so shrinking starts from several failures.
constexpr std::size_t restarts = 3;

// Cases, moves and cells, tiles and their sum: less is simpler, in that order.
std::array<long long, 4> bulk_of(const Input& input) {
    std::array<long long, 4> bulk{std::ssize(input), 0, 0, 0};
    for (const Case& item : input) {
        bulk[1] += 4 * std::ssize(item.later);
        for (const int cell : item.board.cells()) {
            bulk[1] += 1;
            bulk[2] += cell != 0 ? 1 : 0;
            bulk[3] += std::abs(cell);
        }
    }
    return bulk;
}

// Rows, or columns, that lie side by side.
struct Band {
    int first;
    int count;
};

Board cropped(const Board& board, Band lost_rows, Band lost_columns) {
    std::vector<Line> rows = rows_of(board);
    rows.erase(rows.begin() + lost_rows.first, rows.begin() + lost_rows.first + lost_rows.count);
    for (Line& row : rows) {
        row.erase(row.begin() + lost_columns.first,
                  row.begin() + lost_columns.first + lost_columns.count);
    }
    return Board(rows);
}

// `change` takes a cell's number and its tile.
Board changed(const Board& board, const std::function<int(int, int)>& change) {
    Line cells = board.cells();
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        cells[cell] = change(cell, cells[cell]);
    }
    return board_of(cells, board.rows(), board.columns());
}

// Any of a small board's, and only the outer ones of a large board's.
std::vector<Band> bands_of(int count, int size) {
    std::vector<Band> bands;
    for (int first = 0; first + count <= size && count < size;
         first += size <= 5 ? 1 : size - count) {
        bands.push_back({first, count});
    }
    return bands;
}

std::vector<Board> crops_of(const Board& board, bool may_be_oblong) {
    std::vector<Board> crops;
    for (int count = board.longer_side() / 2; count >= 1; count /= 2) {
        std::vector<Band> rows = bands_of(count, board.rows());
        std::vector<Band> columns = bands_of(count, board.columns());
        if (may_be_oblong) {
            rows.push_back({});
            columns.push_back({});
        }
        for (const Band lost_rows : rows) {
            for (const Band lost_columns : columns) {
                crops.push_back(cropped(board, lost_rows, lost_columns));
            }
        }
    }
    return crops;
}

// Some first moves are dropped, or played in advance, or some last ones are dropped.
std::vector<Case> with_fewer_moves(const Case& item, const Rules& rules) {
    const std::vector<Direction> all = item.sequence();
    std::vector<Case> cases;
    for (long count = std::ssize(all) - 1; count >= 1; count /= 2) {
        const auto cut = all.begin() + count;
        cases.push_back({item.board, item.direction, {}, {all.begin() + 1, all.end() - count}});
        for (const Board& start :
             {item.board, played(rules, item.board, {all.begin(), cut}).board}) {
            cases.push_back({start, *cut, {}, {cut + 1, all.end()}});
        }
    }
    return cases;
}

std::vector<Input> simpler_inputs(const Input& input, const Game& game) {
    std::vector<Input> inputs;
    const int cases = static_cast<int>(input.size());
    for (int count = cases / 2; count >= 1; count /= 2) {
        for (int first = 0; first < cases; first += count) {
            Input& fewer = inputs.emplace_back(input);
            fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + count, cases));
        }
    }
    constexpr int few_cases = 4;
    for (int index = 0; index < cases && cases <= few_cases; ++index) {
        for (const Case& item : with_fewer_moves(input[index], game.rules)) {
            inputs.emplace_back(input)[index] = item;
        }
        for (const Board& board : simpler_boards(input[index].board, game)) {
            inputs.emplace_back(input)[index].board = board;
        }
    }
    return inputs;
}

std::vector<Input> tiny_inputs(const Problem& problem) {
    const std::vector<Line> lines{{2},       {0, 2},    {2, 2},       {2, 0, 2},
                                  {2, 2, 2}, {2, 2, 4}, {2, 2, 2, 2}, {1024, 1024}};
    std::vector<Input> inputs;
    for (const Line& line : lines) {
        const int size =
            std::max({static_cast<int>(line.size()), problem.rows.min, problem.column_range().min});
        for (int orientation = 0; orientation < (problem.search ? 1 : 4); ++orientation) {
            inputs.push_back(
                {fitted_case(problem, oriented(board_with_line(line, size), orientation),
                             oriented(Direction::left, orientation))});
        }
    }
    for (const StoredBoard& stored : stored_boards(problem.search.value_or(0))) {
        if (stored.purpose != Purpose::timing) {
            inputs.push_back({{.board = stored.board, .moves = stored.moves}});
        }
    }
    std::ranges::stable_sort(inputs, {}, bulk_of);
    return inputs;
}

struct Shrinker {
    const Problem& problem;
    const StillFails& still_fails;
    int calls_left;
    std::map<Input, bool> tried{};

    bool fails(const Input& input) {
        if (const auto known = tried.find(input); known != tried.end()) {
            return known->second;
        }
        if (calls_left <= 0 || !is_legal(problem, input)) {
            return false;
        }
        --calls_left;
        return tried[input] = still_fails(input);
    }

    // While the board keeps its size it goes on down the list: the bolder steps have just failed.
    Input descend(Input input) {
        for (bool progressed = true; progressed;) {
            progressed = false;
            std::vector<Input> steps = simpler_inputs(input, problem.game());
            for (std::size_t i = 0; i < steps.size();) {
                if (!fails(steps[i])) {
                    ++i;
                    continue;
                }
                const bool lost_cells = bulk_of(steps[i])[1] < bulk_of(input)[1];
                input = steps[i];
                steps = simpler_inputs(input, problem.game());
                i = lost_cells ? 0 : i;
                progressed = true;
            }
        }
        return input;
    }
};

}  // namespace

Input shrink(const Problem& problem, std::vector<Input> failures, const StillFails& still_fails,
             int max_calls) {
    Shrinker shrinker{problem, still_fails, max_calls};
    std::ranges::stable_sort(failures, {}, bulk_of);
    const auto smallest_known = bulk_of(failures.at(0));
    std::size_t found = 0;
    for (const Input& tiny : tiny_inputs(problem)) {
        const bool can_afford = shrinker.calls_left > max_calls / 2;
        if (found < restarts && can_afford && bulk_of(tiny) < smallest_known &&
            shrinker.fails(tiny)) {
            failures.insert(failures.begin() + found++, tiny);
        }
    }
    failures.resize(std::min(failures.size(), restarts));
    for (Input& failure : failures) {
        failure = shrinker.descend(failure);
    }
    return *std::ranges::min_element(failures, {}, bulk_of);
}

std::vector<Board> simpler_boards(const Board& board, const Game& game) {
    std::vector<Board> boards = crops_of(board, game.has_rectangles);
    const int cells = board.rows() * board.columns();
    for (int count = std::max(cells / 2, 1); count >= 1; count /= 2) {
        for (int first = 0; first < cells; first += count) {
            boards.push_back(changed(board, [&](int cell, int tile) {
                return cell >= first && cell < first + count ? 0 : tile;
            }));
        }
    }
    // Lowering all tiles from some value up by as many places keeps them merging with each other.
    const Line tiles = game.rules.tiles_up_to(largest_tile(game.rules, board));
    const auto place_of = [&](int cell) { return std::ranges::find(tiles, cell) - tiles.begin(); };
    for (long least = 1; least < std::ssize(tiles); ++least) {
        for (const long places : {least, 1L}) {
            if (std::ranges::count(board.cells(), tiles[least]) > 0) {
                boards.push_back(changed(board, [&](int, int cell) {
                    return game.rules.is_tile(cell) && cell >= tiles[least]
                               ? tiles[place_of(cell) - places]
                               : cell;
                }));
            }
        }
    }
    std::erase(boards, board);
    return boards;
}

}  // namespace kit2048
