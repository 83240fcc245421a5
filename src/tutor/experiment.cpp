#include "tutor/experiment.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "languages/cpp/gcc.hpp"
#include "languages/driver.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {

fs::path add_experiment(const Workspace& workspace) {
    fs::path file = workspace.folder / "experiment.cpp";
    add_if_missing(file, read_file(data_folder() / "lessons/examples/experiment.cpp"));
    return file;
}

namespace {

Program build_experiment(const Workspace& workspace, Sandbox& sandbox) {
    constexpr int last_chapter_with_a_move = 5;
    constexpr Limits limits{.milliseconds = 60'000, .stack_mb = 64, .stops_floods = false};
    const bool is_cpp = workspace.track == &cpp_track();
    std::vector<Source> sources{read_source(add_experiment(workspace))};
    KitPart kit{.sources = {"lessons/examples/experiment_main.cpp", "reference/push_down.cpp",
                            "reference/solutions/properties.cpp", "reference/solutions/search.cpp",
                            "reference/solutions/pruned_search.cpp"},
                .archives = Archives::catalogue,
                .libraries = {"-lrapidcheck", "-lboost_unit_test_framework"}};
    for (int number = 1; number <= last_chapter_with_a_move; ++number) {
        const CourseStep& step = course().exercises.at(number - 1);
        if (is_cpp) {
            sources.push_back(read_source(workspace.file_of(step)));
        } else {
            kit.sources.push_back(number < last_chapter_with_a_move
                                      ? "reference/solutions/" + step.exercise->file_name()
                                      : "lessons/examples/experiment_remote.cpp");
        }
    }
    if (is_cpp) {
        return build_with_kit(sandbox, sources, kit, limits);
    }
    const CourseStep& walk = course().exercises.at(last_chapter_with_a_move - 1);
    Program driver = build_exercise(sandbox, read_source(workspace.file_of(walk)), *walk.exercise,
                                    workspace.options)
                         .driver.program;
    if (!driver.compilation.succeeded()) {
        return driver;
    }
    std::string command = "KIT2048_DRIVER=exec env -i";
    for (const std::string& word : driver.job.environment + driver.job.arguments) {
        command += ' ' + shell_word(word);
    }
    Program program = build_with_kit(sandbox, sources, kit, limits);
    program.job.environment.push_back(command);
    return program;
}

}  // namespace

ExperimentRun run_experiment(const Workspace& workspace, Seed seed) {
    Sandbox sandbox(workspace.options.isolation, workspace.options.cancellation);
    Program program = build_experiment(workspace, sandbox);
    if (!program.compilation.succeeded()) {
        const Diagnosis error = diagnose_unbuilt(program);
        return {.output = in_words(joined({error.details, error.explanation}, "\n"))};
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

std::vector<Sentence> remarks_on(const ExperimentRun& run) {
    std::vector<Sentence> remarks;
    if (!run.early_end.empty()) {
        remarks.push_back(say("It {ended}.", {{"ended", run.early_end}}));
    }
    if (run.failed_on_purpose) {
        remarks.push_back(
            say("{property} is meant to fail. A property that is not named above held.",
                {{"property", *run.failed_on_purpose}}));
    }
    return remarks;
}

}  // namespace kit2048
