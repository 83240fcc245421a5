#include "judge/exercise.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "judge/checks.hpp"
#include "languages/amalgamate.hpp"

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

const Exercise& find_exercise(std::string_view name) {
    name.remove_suffix(name.ends_with(".cpp") ? 4 : 0);
    return find_named(exercises(), &Exercise::name, phrase("exercise"), name);
}

Check build_exercise(Sandbox& sandbox, const Source& source, const Exercise& exercise,
                     const GradeOptions& options) {
    std::optional<Case> own_case;
    if (options.input) {
        own_case = read_case(exercise.form, options.input->text, options.input->name);
    }
    const Limits limits{.milliseconds = options.milliseconds.value_or(default_milliseconds),
                        .memory_mb = options.memory_mb,
                        .stack_mb = std::min(options.memory_mb, 64),
                        .stops_floods = false};
    Program program = build_with_kit(sandbox, {{exercise.file_name(), source.text}},
                                     {support_for(exercise)}, limits);
    program.files.front().source.name = source.name;
    return {{sandbox, program}, exercise.form, options.seed, own_case};
}

}  // namespace kit2048
