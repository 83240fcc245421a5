#include "judge/exercise.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "base/text.hpp"
#include "judge/checks.hpp"
#include "languages/cpp/amalgamate.hpp"

namespace kit2048 {
namespace {

constexpr int least_milliseconds = 5000;

ExerciseBuild build_of(const Source& source, const Exercise& exercise,
                       const GradeOptions& options) {
    const int milliseconds =
        std::max(least_milliseconds, track_of(source.name).language.milliseconds);
    ExerciseBuild build{exercise.name,
                        source,
                        {},
                        {},
                        {.milliseconds = options.milliseconds.value_or(milliseconds),
                         .memory_mb = options.memory_mb,
                         .stack_mb = std::min(options.memory_mb, 64),
                         .stops_floods = false}};
    for (const Exercise* earlier = exercises().data(); earlier != &exercise; ++earlier) {
        build.earlier.push_back(earlier->name);
    }
    for (const std::string& extra : exercise.extra_sources) {
        std::ranges::copy(extra.ends_with(".cpp") ? std::vector{extra} : sources_in(extra),
                          std::back_inserter(build.extra_sources));
    }
    return build;
}

Program built(Sandbox& sandbox, const ExerciseBuild& build) {
    Program program = track_of(build.source.name).build(sandbox, build);
    program.files.front().source.name = build.source.name;
    return program;
}

}  // namespace

const std::vector<Exercise>& exercises() {
    static const std::vector<Exercise> table{
        {"merge_line", line_form, check_merge_line},
        {"four_directions", move_form, check_four_directions},
        {"rotate", turn_form, check_rotate},
        {"rotate_and_push", move_form, check_rotate_and_push},
        {"tile_walk", move_form, check_tile_walk, {"reference/push_down.cpp"}},
        {"properties",
         move_form,
         check_properties,
         {"reference/push_down.cpp", "reference/mistakes", "reference/solver"}},
        {"search", search_form, check_search, {"reference/push_down.cpp"}},
        {"pruned_search", search_form, check_pruned_search, {"reference/push_down.cpp"}},
    };
    return table;
}

bool is_file_of(const Exercise& exercise, const std::string& path) {
    const std::string name = lower_case(fs::path(path).filename().string());
    const std::string wanted = lower_case(track_of(name).file_name(exercise.name));
    return name == wanted || name == wanted + ".txt";
}

const Exercise& find_exercise(std::string_view name) {
    const Track& track = track_of(std::string(name));
    for (const Exercise& exercise : exercises()) {
        if (name == track.file_name(exercise.name)) {
            return exercise;
        }
    }
    name.remove_suffix(name.ends_with(".cpp") ? 4 : 0);
    return find_named(exercises(), &Exercise::name, phrase("exercise"), name);
}

Check build_exercise(Sandbox& sandbox, const Source& source, const Exercise& exercise,
                     const GradeOptions& options) {
    std::optional<Case> own_case;
    if (options.input) {
        own_case = read_case(exercise.form, options.input->text, options.input->name);
    }
    return {Driver{sandbox, built(sandbox, build_of(source, exercise, options))},
            track_of(source.name), exercise.form, options.seed, own_case};
}

Program build_own_main(Sandbox& sandbox, const Source& source, const Exercise& exercise,
                       const GradeOptions& options) {
    ExerciseBuild build = build_of(source, exercise, options);
    build.runs_own_main = true;
    return built(sandbox, build);
}

}  // namespace kit2048
