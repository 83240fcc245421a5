// A whole verdict on a correct program, against compiling it and running the same inputs in a row.
#include <benchmark/benchmark.h>

#include "stopwatch.hpp"
#include "support/grading.hpp"

namespace kit2048 {
namespace {

void against_a_loop(benchmark::State& state, const std::string& path, const std::string& compile,
                    const std::string& run) {
    const Shell shell;
    const Source source = sample(path);
    shell.write(source.name, source.text);
    seconds_for(shell, "kit2048 generate --problem boj12100 --seed 1 --suite --out cases");
    const std::string loop =
        compile + " && for input in cases/*.in; do " + run + " <$input || exit; done";
    double grading = 0;
    double plainly = 0;
    while (state.KeepRunning()) {
        grading += seconds_for(shell, "kit2048 grade --problem boj12100 " + source.name);
        plainly += seconds_for(shell, loop);
    }
    state.counters["grade s"] = {grading, benchmark::Counter::kAvgIterations};
    state.counters["plain s"] = {plainly, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = grading / plainly;
}

BENCHMARK_CAPTURE(against_a_loop, java, "examples/class/student03/src/Game.java",
                  "/usr/bin/javac -d . Game.java", "/usr/bin/java homework.Game")
    ->Iterations(2)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(against_a_loop, python, "examples/class/student02.py", "true",
                  "/usr/bin/python3 student02.py")
    ->Iterations(2)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace kit2048
