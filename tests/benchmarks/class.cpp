// Grading a class from an empty cache, against compiling its programs one after another.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "stopwatch.hpp"
#include "support/grading.hpp"

namespace kit2048 {
namespace {

// No two are the same, and every fourth is wrong, in one of five ways.
Source submission(int number) {
    const std::array<std::pair<const char*, const char*>, 5> bugs{{
        {" && !merged", ""},
        {"best(grid, 5)", "best(grid, 4)"},
        {"best(grid, 5)", "best(grid, 6)"},
        {"turn < 4", "turn < 3"},
        {"<< best(grid, 5)", "<< min(1024, best(grid, 5))"},
    }};
    const Source own = edited(cpp_search(), "pushed_left", fmt::format("pushed_left_{}", number));
    const auto& [from, to] = bugs.at(number / 4 % bugs.size());
    return number % 4 == 0 ? edited(own, from, to) : own;
}

void whole_class(benchmark::State& state) {
    const Shell shell;
    for (int number = 0; number < state.range(); ++number) {
        shell.write(fmt::format("class/{}.cpp", number), submission(number).text);
    }
    while (state.KeepRunning()) {
        const double grading = seconds_for(shell,
                                           "XDG_CACHE_HOME=$PWD/cache kit2048 grade-class class "
                                           "--problem boj12100 --out out --jobs 2 & "
                                           "while peak=$(grep VmHWM /proc/$!/status); do echo "
                                           "$peak >peak; sleep 0.2; done; wait $!");
        const double compiling =
            seconds_for(shell, "for file in class/*; do g++ -O2 $file || exit; done");
        state.counters["grade s"] = grading;
        state.counters["g++ s"] = compiling;
        state.counters["ratio"] = grading / compiling;
        state.counters["peak MB"] = std::stod(shell.run("cut -d' ' -f2 peak").out) / 1024;
        state.counters["accepted"] = std::stod(shell.run("grep -c ,accepted, out/grades.csv").out);
    }
}

BENCHMARK(whole_class)->Arg(40)->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace kit2048
