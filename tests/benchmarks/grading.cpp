// A whole verdict with warm caches, against a plain build.
#include "support/grading.hpp"

#include <benchmark/benchmark.h>

#include "judge/exercise.hpp"
#include "stopwatch.hpp"

namespace kit2048 {
namespace {

struct Baseline {
    Source source;
    std::string command;
};

void against(benchmark::State& state, const Source& source, const std::string& options, int status,
             const Baseline& baseline) {
    const Shell shell;
    shell.write(source.name, source.text);
    shell.write(baseline.source.name, baseline.source.text);
    const std::string command = "kit2048 grade " + source.name + options;
    seconds_for(shell, command, status);  // Warms the caches.
    double grading = 0;
    double plain = 0;
    while (state.KeepRunning()) {
        grading += seconds_for(shell, command, status);
        plain += seconds_for(shell, baseline.command);
    }
    state.counters["grade s"] = {grading, benchmark::Counter::kAvgIterations};
    state.counters["plain s"] = {plain, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = grading / plain;
}

// Python compiles nothing, so it is held to C++.
Baseline small_program_for(const Track& track) {
    if (&track == &java_track()) {
        return {{"Main.java", track.language.known_good}, "javac Main.java && echo 2 | java Main"};
    }
    return {{"small.cpp",
             "#include <iostream>\n#include <vector>\n"
             "int main() { std::vector<int> v; for (int x; std::cin >> x;) "
             "v.push_back(x); std::cout << v.size(); }\n"},
            "g++ -O2 small.cpp"};
}

void exercise(benchmark::State& state, const std::string& folder, int status) {
    const Exercise& chosen = exercises().at(state.range(0));
    const Track& track = *tracks().at(state.range(1));
    state.SetLabel(chosen.file_name(track));
    against(state, sample(folder + track.folder + chosen.file_name(track)), "", status,
            small_program_for(track));
}

void program(benchmark::State& state) {
    against(state, cpp_search(), " --problem boj12100", 0,
            {cpp_search(), "g++ -O2 " + cpp_search().name});
}

const std::vector exercises_and_tracks{
    benchmark::CreateDenseRange(0, std::ssize(exercises()) - 1, 1),
    benchmark::CreateDenseRange(0, std::ssize(tracks()) - 1, 1)};
BENCHMARK_CAPTURE(exercise, solution, "reference/solutions/", 0)
    ->ArgsProduct(exercises_and_tracks)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(exercise, stub, "student/", 1)
    ->ArgsProduct(exercises_and_tracks)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(program)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kit2048
