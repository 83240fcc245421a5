#include "tutor/experiment.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "languages/driver.hpp"
#include "system/paths.hpp"

namespace kit2048 {

fs::path add_experiment(const Workspace& workspace) {
    fs::path file = workspace.folder / "experiment.cpp";
    add_if_missing(file, read_file(data_folder() / "lessons/examples/experiment.cpp"));
    return file;
}

ExperimentRun run_experiment(const Workspace& workspace, Seed seed) {
    constexpr int last_chapter_with_a_move = 5;
    std::vector<Source> sources{read_source(add_experiment(workspace))};
    for (const Chapter& chapter : course().chapters) {
        if (chapter.number <= last_chapter_with_a_move) {
            sources.push_back(read_source(workspace.file_of(chapter)));
        }
    }
    const KitPart kit{
        .sources = {"lessons/examples/experiment_main.cpp", "generator/rapidcheck.cpp",
                    "reference/laws.cpp", "reference/push_down.cpp",
                    "reference/solutions/properties.cpp", "reference/solutions/search.cpp",
                    "reference/solutions/pruned_search.cpp", "reference/solver/avx2_kernel.cpp",
                    "reference/solver/portable_kernel.cpp"},
        .libraries = {"-lrapidcheck", "-lboost_unit_test_framework"}};
    Sandbox sandbox(workspace.options.isolation, workspace.options.cancellation);
    Program program = build_with_kit(
        sandbox, sources, kit, {.milliseconds = 60'000, .stack_mb = 64, .stops_floods = false});
    if (!program.compilation.succeeded()) {
        return {.output = excerpt(
                    replace_all(program.compilation.err, Sandbox::given("student/"), ""), 4000)};
    }
    program.job.environment.push_back(fmt::format("RC_PARAMS=seed={}", seed));
    program.job.arguments.emplace_back("--color_output=no");
    const Outcome outcome = sandbox.run(program.job);
    const std::string output =
        printable(replace_all(outcome.out + outcome.err, Sandbox::given("student/"), ""));
    // RapidCheck ends with advice to set a variable, which would not reach the sandbox.
    ExperimentRun run{
        .compiled = true,
        .all_held = outcome.succeeded(),
        .output = output.substr(0, output.find("Some of your RapidCheck properties"))};
    if (outcome.ending != Ending::exited) {
        run.early_end = failure_headline(outcome, program);
    }
    // Boost.Test quotes the name of each test that fails.
    const std::string false_property = "a_second_move_changes_nothing";
    if (run.output.find("in \"" + false_property + '"') != std::string::npos) {
        run.failed_on_purpose = false_property;
    }
    return run;
}

}  // namespace kit2048
