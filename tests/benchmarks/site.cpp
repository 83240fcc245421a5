// A verdict through the local site, against the command line's, and the server's memory afterwards.
#include <benchmark/benchmark.h>

#include "report/json.hpp"
#include "stopwatch.hpp"
#include "support/grading.hpp"

namespace kit2048 {
namespace {

void verdicts(benchmark::State& state) {
    const Shell shell;
    const Source source = edited(sample("tests/programs/kattis2048.c"), "*= 2", "*= 4");
    shell.write(source.name, source.text);
    shell.write("request",
                json_text({{"kind", "judge"}, {"problem", "kattis2048"}, {"text", source.text}}));
    const std::string pid =
        shell.run("kit2048 web --port 0 --no-open >address 2>&- & printf $!; sleep 1").out;
    double site = 0;
    double command = 0;
    while (state.KeepRunning()) {
        command += seconds_for(shell, "kit2048 grade --problem kattis2048 " + source.name, 1);
        site += seconds_for(shell, "curl -fs --json @request $(cat address)api/run");
    }
    state.counters["ratio"] = site / command;
    state.counters["idle MB"] =
        std::stod(shell.run("awk '/VmRSS/ { print $2 / 1024 }' /proc/" + pid + "/status").out);
    shell.run("kill " + pid);
}

BENCHMARK(verdicts)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kit2048
