// What each method of the course costs, against four hand-written directions.
#include <benchmark/benchmark.h>

#include "generator/boards.hpp"
#include "reference/methods.hpp"
#include "stopwatch.hpp"

namespace kit2048 {
namespace {

double seconds_for_moves(const Move& move, const Board& board) {
    return seconds_for([&] {
        for (const Direction direction : all_directions) {
            benchmark::DoNotOptimize(move(board, direction));
        }
    });
}

void against_four_directions(benchmark::State& state) {
    const Method& method = methods().at(state.range());
    Random random(1);
    double own = 0;
    double baseline = 0;
    while (state.KeepRunning()) {
        const Board board = random_board(random, 20, 80, 16);
        own += seconds_for_moves(method.move, board);
        baseline += seconds_for_moves(four_directions, board);
    }
    state.SetLabel(method.name);
    state.counters["microseconds"] = {1e6 * own / 4, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = own / baseline;
}

BENCHMARK(against_four_directions)->DenseRange(1, 2);

}  // namespace
}  // namespace kit2048
