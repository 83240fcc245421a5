// Making the suite of a variant, against a plain compile of a bits/stdc++.h program.
#include <benchmark/benchmark.h>

#include "generator/suite.hpp"
#include "stopwatch.hpp"
#include "support/grading.hpp"
#include "support/variants.hpp"

namespace kit2048 {
namespace {

void variant_suite(benchmark::State& state, const Problem& problem) {
    const Shell shell;
    shell.write("plain.cpp", cpp_search().text);
    while (state.KeepRunning()) {
        const double suite = seconds_for([&] { benchmark::DoNotOptimize(make_suite(problem, 1)); });
        state.counters["suite s"] = suite;
        state.counters["ratio"] = suite / seconds_for(shell, "g++ -O2 plain.cpp");
    }
}

BENCHMARK_CAPTURE(variant_suite, rectangle, find_problem("rectangle"))->Iterations(1);
BENCHMARK_CAPTURE(variant_suite, rocks, find_problem("rocks"))->Iterations(1);
BENCHMARK_CAPTURE(variant_suite, fibonacci, find_problem("fibonacci"))->Iterations(1);
BENCHMARK_CAPTURE(variant_suite, seven_moves, search_with("rows = [1, 20]\nsearch = 7"))
    ->Iterations(1);
// The last two are as large as a search under other rules may be.
BENCHMARK_CAPTURE(variant_suite, seven_among_rocks,
                  search_with("rows = [1, 32]\nsearch = 7\nrock = -1"))
    ->Iterations(1);
BENCHMARK_CAPTURE(variant_suite, score_of_ten,
                  search_with("rows = [1, 4]\nsearch = 10\nmerge = 'fibonacci'", "{score}"))
    ->Iterations(1);

}  // namespace
}  // namespace kit2048
