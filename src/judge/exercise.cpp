#include "judge/exercise.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "diagnose/compile_error.hpp"
#include "judge/checks.hpp"
#include "languages/amalgamate.hpp"
#include "languages/messages.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

constexpr int default_milliseconds = 5000;

// Neither the exercise's own solution nor a later one is linked, so the student cannot call it.
std::vector<std::string> support_for(const Exercise& exercise) {
    std::vector<std::string> sources{"src/languages/drivers/main.cpp",
                                     "src/languages/drivers/" + exercise.file_name(),
                                     "reference/lines.cpp"};
    for (const Exercise* earlier = exercises().data(); earlier != &exercise; ++earlier) {
        sources.push_back("reference/solutions/" + earlier->file_name());
    }
    for (const std::string& extra : exercise.extra_sources) {
        std::ranges::copy(extra.ends_with(".cpp") ? std::vector{extra} : sources_in(extra),
                          std::back_inserter(sources));
    }
    return sources;
}

// A changed parameter makes another function, and the linker's words for that help no beginner.
void explain_missing_function(Result& result) {
    const std::string header = read_file(data_folder() / "reference/exercises.hpp");
    for (const std::string_view line : lines_of(header)) {
        if (line.ends_with(");") &&
            mentions(result.details,
                     fmt::format("define 'kit2048::{}(", split(line, " (").at(1)))) {
            result.details = fmt::format("{}.cpp does not define\n    {}\n", result.name,
                                         line.substr(0, line.size() - 1));
            result.explanation =
                "The function must start exactly like that, inside namespace kit2048.";
        }
    }
}

}  // namespace

const std::vector<Exercise>& exercises() {
    static const std::vector<Exercise> table{
        {"merge_line", Form::line, check_merge_line},
        {"four_directions", Form::move, check_four_directions},
        {"rotate", Form::board, check_rotate},
        {"rotate_and_push", Form::move, check_rotate_and_push},
        {"tile_walk", Form::move, check_tile_walk, {"reference/push_down.cpp"}},
        {"properties",
         Form::move,
         check_properties,
         {"reference/push_down.cpp", "reference/mistakes", "reference/solver"}},
        {"search", Form::search, check_search, {"reference/push_down.cpp"}},
        {"pruned_search", Form::search, check_pruned_search, {"reference/push_down.cpp"}},
    };
    return table;
}

const Exercise& find_exercise(std::string_view name) {
    name.remove_suffix(name.ends_with(".cpp") ? 4 : 0);
    return find_named(exercises(), &Exercise::name, "exercise", name);
}

Result grade_exercise(const Source& source, const Exercise& exercise, const GradeOptions& options) {
    std::optional<Case> own_case;
    if (options.input) {
        std::istringstream text(options.input->text);
        own_case = read_case(exercise.form, text, options.input->name);
    }
    const Limits limits{.milliseconds = options.milliseconds.value_or(default_milliseconds),
                        .memory_mb = options.memory_mb,
                        .stack_mb = std::min(options.memory_mb, 64),
                        .stops_floods = false};
    Sandbox sandbox(options.isolation, options.cancellation);
    const Driver driver{sandbox, source,
                        build_with_kit(sandbox, {{exercise.file_name(), source.text}},
                                       {support_for(exercise)}, limits)};

    Result result{
        .name = exercise.name,
        .seed = options.seed,
        .headline = own_case ? "right on your input; the kit's own cases were not run" : "passed"};
    if (!driver.program.compilation.succeeded()) {
        explain_compile_error(result, driver.program, source);
        explain_missing_function(result);
        return result;
    }
    Check check{driver, exercise.form, own_case, result};
    exercise.check(check);
    result.score = static_cast<double>(std::ranges::count(result.groups, 1, &Group::passed)) /
                   static_cast<double>(result.groups.size());
    if (const auto& example = result.counterexample) {
        result.behaviour = fingerprint(result.headline + example->input + example->actual);
    }
    return result;
}

}  // namespace kit2048
