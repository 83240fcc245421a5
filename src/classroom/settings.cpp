#include "classroom/settings.hpp"

#include "base/text.hpp"
#include "reference/problems/write.hpp"
#include "report/json.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

constexpr const char* file_name = ".kit2048-settings";

std::string this_build() {
    static const std::string build =
        std::string(kit_version()) + " " + fingerprint(read_file("/proc/self/exe"));
    return build;
}

Json settings_of(const Assignment& assignment, const GradeOptions& options) {
    const Scoring& scoring = assignment.scoring;
    Json settings{
        {"kit2048", this_build()},
        {"problem", assignment.problem != nullptr ? Json(assignment.problem->id) : Json()},
        {"exercises", Json::object()},
        {"extra_inputs", Json::array()},
        {"seed", options.seed},
        {"time_limit", options.milliseconds ? Json(*options.milliseconds / 1e3) : Json()},
        {"memory_limit", options.memory_mb},
        {"sandbox", options.isolation == Isolation::bubblewrap},
        {"points", scoring.total},
        {"all_or_nothing", scoring.all_or_nothing},
        {"slip_share", scoring.slip_share},
        {"late_penalty", scoring.late_penalty}};
    for (const SetExercise& set : assignment.exercises) {
        settings["exercises"][set.exercise->name] = set.points;
    }
    for (const Language* language : assignment.languages) {
        settings["languages"].push_back(language->name);
    }
    for (const Input& input : options.extra_inputs) {
        settings["extra_inputs"].push_back(fingerprint(input_text(*assignment.problem, input)));
    }
    return settings;
}

Sentence shown(const Json& value) {
    return value.empty() ? say("not set") : excerpt(value.dump(), 200);
}

}  // namespace

std::string result_settings(const Assignment& assignment, const GradeOptions& options) {
    return this_build() + " " + grading_settings(assignment, options);
}

std::vector<Sentence> changed_settings(const fs::path& out, const Assignment& assignment,
                                       const GradeOptions& options) {
    const Json before =
        fs::exists(out / file_name) ? Json::parse(read_file(out / file_name), {}, false) : Json();
    const Json now = settings_of(assignment, options);
    std::vector<Sentence> changes;
    for (const auto& [name, value] : now.items()) {
        if (before.contains(name) && before[name] != value) {
            changes.push_back(
                say("Changed since the last run: {setting} was {before}, and is {now}.",
                    {{"setting", name}, {"before", shown(before[name])}, {"now", shown(value)}}));
        }
    }
    return changes;
}

void store_settings(const fs::path& out, const Assignment& assignment,
                    const GradeOptions& options) {
    update_file(out / file_name, json_text(settings_of(assignment, options)));
}

}  // namespace kit2048
