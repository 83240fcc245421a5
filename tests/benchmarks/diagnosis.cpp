// Whole reports on wrong programs, against a plain compile of a bits/stdc++.h program.
#include <algorithm>

#include <benchmark/benchmark.h>

#include "stopwatch.hpp"
#include "support/grading.hpp"

namespace kit2048 {
namespace {

// Each file's last line is "Expect PROBLEM: ...", in a comment.
std::string problem_of(const Source& source) {
    constexpr std::string_view mark = " Expect ";
    const std::size_t start = source.text.rfind(mark) + mark.size();
    return source.text.substr(start, source.text.find(':', start) - start);
}

void known_bugs(benchmark::State& state) {
    const Shell shell;
    shell.write("plain.cpp", cpp_search().text);
    while (state.KeepRunning()) {
        std::vector<double> ratios;
        double plain = 0;
        for (const fs::path& path : entries_of(checkout() / "tests/cases/bugs")) {
            const Source source = read_source(path);
            shell.write(path.filename(), source.text);
            plain = seconds_for(shell, "g++ -O2 plain.cpp");
            const std::string command =
                "kit2048 grade " + path.filename().string() + " --problem " + problem_of(source);
            ratios.push_back(seconds_for(shell, command, 1) / plain);
        }
        std::ranges::sort(ratios);
        state.counters["plain s"] = plain;
        state.counters["median"] = ratios.at(ratios.size() / 2);
        state.counters["second worst"] = ratios.at(ratios.size() - 2);
        state.counters["worst"] = ratios.back();
    }
}

BENCHMARK(known_bugs)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace kit2048
