// The tuned solver against textbook pruning, for ten moves on 20×20 boards.
#include "reference/solver/solver.hpp"

#include <algorithm>

#include <benchmark/benchmark.h>

#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "stopwatch.hpp"

namespace kit2048 {
namespace {

constexpr int n = 20;
constexpr int moves = 10;

// The baseline at its best: a flat array, a constant size and no allocation.
using Cells = std::array<int, n * n>;

bool push(const Cells& from, int direction, Cells& to, int& largest) {
    constexpr std::array first_wall{0, 0, n - 1, n * n - n};
    constexpr std::array next_line{n, 1, n, 1};
    constexpr std::array next_cell{1, n, -1, -n};
    const int step = next_cell[direction];
    to.fill(0);
    for (int line = 0; line < n; ++line) {
        const int wall = first_wall[direction] + line * next_line[direction];
        int top = wall - step;
        int may_merge = 0;
        for (int depth = 0; depth < n; ++depth) {
            const int tile = from[wall + depth * step];
            if (tile != 0 && tile == may_merge) {
                to[top] = 2 * tile;
                largest = std::max(largest, 2 * tile);
                may_merge = 0;
            } else if (tile != 0) {
                top += step;
                to[top] = may_merge = tile;
            }
        }
    }
    return to != from;
}

void textbook(const Cells& cells, int largest, int moves_left, int& best) {
    best = std::max(best, largest);
    if ((largest << moves_left) <= best) {
        return;
    }
    for (int direction = 0; direction < 4; ++direction) {
        Cells next;
        int next_largest = largest;
        if (push(cells, direction, next, next_largest)) {
            textbook(next, next_largest, moves_left - 1, best);
        }
    }
}

const std::vector<std::pair<std::string, Board>>& boards() {
    static const auto all = [] {
        std::vector<std::pair<std::string, Board>> named;
        for (const Seed seed : {1, 2, 3}) {
            Random random(seed);
            named.insert(named.end(),
                         {{"uniform", random_board(random, n, 91, 1024)},
                          {"full", random_board(random, n, 100, 1024)},
                          {"half full", random_board(random, n, 50, 1024)},
                          {"sparse", random_board(random, n, 10, 1024)},
                          {"small tiles", random_board(random, n, 100, 8)},
                          {"all equal", filled_board(n, 1 << seed)},
                          {"a lone 1024", find_family("worst_case_timing").make(random, {n})}});
        }
        return named;
    }();
    return all;
}

void against_textbook(benchmark::State& state, std::size_t first, std::size_t count,
                      Instructions instructions) {
    double slow = 0;
    double fast = 0;
    while (state.KeepRunning()) {
        for (std::size_t index = first; index < first + count; ++index) {
            const Board& board = boards().at(index).second;
            Cells cells;
            std::ranges::copy(board.cells(), cells.begin());
            int expected = 0;
            int answer = 0;
            slow += seconds_for([&] { textbook(cells, largest_tile(board), moves, expected); });
            fast += seconds_for([&] { answer = best_within(board, moves, instructions); });
            if (answer != expected) {
                throw std::logic_error("the two searches disagree");
            }
        }
    }
    state.counters["textbook ms"] = {1000 * slow, benchmark::Counter::kAvgIterations};
    state.counters["tuned ms"] = {1000 * fast, benchmark::Counter::kAvgIterations};
    state.counters["times faster"] = slow / fast;
}

void one_board(benchmark::State& state) {
    state.SetLabel(boards().at(state.range()).first);
    against_textbook(state, state.range(), 1, Instructions::fastest);
}

void whole_set(benchmark::State& state, Instructions instructions) {
    against_textbook(state, 0, boards().size(), instructions);
}

BENCHMARK(one_board)
    ->DenseRange(0, static_cast<int>(boards().size()) - 1)
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(whole_set, fastest, Instructions::fastest)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(whole_set, portable, Instructions::portable)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kit2048
