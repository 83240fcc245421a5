// A whole verdict with warm caches, against a plain g++ -O2 build.
#include "support/grading.hpp"

#include <benchmark/benchmark.h>

#include "judge/exercise.hpp"
#include "stopwatch.hpp"

namespace kit2048 {
namespace {

void against_compiling(benchmark::State& state, const Source& source, const std::string& options,
                       int status, const std::string& baseline) {
    const Shell shell;
    shell.write(source.name, source.text);
    shell.write("baseline.cpp", baseline);
    const std::string command = "kit2048 grade " + source.name + options;
    seconds_for(shell, command, status);  // Warms the caches.
    double grading = 0;
    double compiling = 0;
    while (state.KeepRunning()) {
        grading += seconds_for(shell, command, status);
        compiling += seconds_for(shell, "g++ -O2 baseline.cpp");
    }
    state.counters["grade s"] = {grading, benchmark::Counter::kAvgIterations};
    state.counters["g++ s"] = {compiling, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = grading / compiling;
}

void exercise(benchmark::State& state, const std::string& folder, int status) {
    const Exercise& chosen = exercises().at(state.range());
    state.SetLabel(chosen.name);
    against_compiling(state, sample(folder + chosen.file_name()), "", status,
                      "#include <iostream>\n#include <vector>\n"
                      "int main() { std::vector<int> v; for (int x; std::cin >> x;) "
                      "v.push_back(x); std::cout << v.size(); }\n");
}

void program(benchmark::State& state) {
    against_compiling(state, cpp_search(), " --problem boj12100", 0, cpp_search().text);
}

const int last_exercise = static_cast<int>(exercises().size()) - 1;
BENCHMARK_CAPTURE(exercise, solution, "reference/solutions/", 0)
    ->DenseRange(0, last_exercise)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exercise, stub, "student/", 1)
    ->DenseRange(0, last_exercise)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(program)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kit2048
