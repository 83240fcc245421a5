#include "generator/shrink.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "generator/boards.hpp"
#include "generator/stored_boards.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// Greedy steps stick at boards such as 2 2 2 2 4, so shrinking starts from several failures.
constexpr std::size_t restarts = 3;

// Cases, cells, tiles and their sum: less is simpler, in that order.
std::array<long long, 4> bulk_of(const Input& input) {
    std::array<long long, 4> bulk{std::ssize(input), 0, 0, 0};
    for (const Case& item : input) {
        for (const int cell : item.board.cells()) {
            bulk[1] += 1;
            bulk[2] += cell != 0 ? 1 : 0;
            bulk[3] += cell;
        }
    }
    return bulk;
}

// Without `count` rows from `first_row` and as many columns from `first_column`.
Board cropped(const Board& board, int first_row, int first_column, int count) {
    std::vector<Line> rows = rows_of(board);
    rows.erase(rows.begin() + first_row, rows.begin() + first_row + count);
    for (Line& row : rows) {
        row.erase(row.begin() + first_column, row.begin() + first_column + count);
    }
    return Board(rows);
}

// `change` takes a cell's number and its tile.
Board changed(Board board, const std::function<int(int, int)>& change) {
    const int size = board.size();
    for (int cell = 0; cell < size * size; ++cell) {
        int& tile = board.at(cell / size, cell % size);
        tile = change(cell, tile);
    }
    return board;
}

std::vector<Board> crops_of(const Board& board) {
    const int size = board.size();
    std::vector<Board> crops;
    for (int count = size / 2; count >= 1; count /= 2) {
        // Any row and column of a small board; only the outer ones of a large board.
        const int stride = size <= 5 ? 1 : size - count;
        for (int row = 0; row + count <= size; row += stride) {
            for (int column = 0; column + count <= size; column += stride) {
                crops.push_back(cropped(board, row, column, count));
            }
        }
    }
    return crops;
}

std::vector<Input> simpler_inputs(const Input& input) {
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
        for (const Board& board : simpler_boards(input[index].board)) {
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
        const Board board = board_with_line(line, std::max<int>(line.size(), problem.min_size));
        for (int orientation = 0; orientation < (problem.moves ? 1 : 4); ++orientation) {
            inputs.push_back({{oriented(board, orientation), oriented(Direction::left, orientation),
                               problem.moves}});
        }
    }
    for (const StoredBoard& stored : stored_boards(problem.moves.value_or(0))) {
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
            std::vector<Input> steps = simpler_inputs(input);
            for (std::size_t i = 0; i < steps.size();) {
                if (!fails(steps[i])) {
                    ++i;
                    continue;
                }
                const bool lost_cells = bulk_of(steps[i])[1] < bulk_of(input)[1];
                input = steps[i];
                steps = simpler_inputs(input);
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

std::vector<Board> simpler_boards(const Board& board) {
    std::vector<Board> boards = crops_of(board);
    const int cells = board.size() * board.size();
    for (int count = std::max(cells / 2, 1); count >= 1; count /= 2) {
        for (int first = 0; first < cells; first += count) {
            boards.push_back(changed(board, [&](int cell, int tile) {
                return cell >= first && cell < first + count ? 0 : tile;
            }));
        }
    }
    // Halving all tiles from some value up keeps the equal ones equal.
    for (const int least : std::set<int>(board.cells().begin(), board.cells().end())) {
        for (const int divisor : {least / 2, 2}) {
            if (least > 2) {
                boards.push_back(changed(
                    board, [&](int, int tile) { return tile >= least ? tile / divisor : tile; }));
            }
        }
    }
    std::erase(boards, board);
    return boards;
}

}  // namespace kit2048
