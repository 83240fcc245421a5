#include "classroom/results/settings.hpp"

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

Json task_settings(const Assignment& assignment) {
    Json settings{
        {"problem", assignment.problem != nullptr ? Json(assignment.problem->id) : Json()},
        {"exercises", Json::object()}};
    for (const SetExercise& set : assignment.exercises) {
        settings["exercises"][set.exercise->name] = set.points;
    }
    return settings;
}

Json settings_of(const Assignment& assignment, const GradeOptions& options) {
    const Scoring& scoring = assignment.scoring;
    Json settings{{"kit2048", this_build()},
                  {"extra_inputs", Json::array()},
                  {"seed", options.seed},
                  {"time_limit", options.milliseconds ? Json(*options.milliseconds / 1e3) : Json()},
                  {"memory_limit", options.memory_mb},
                  {"sandbox", is_sandbox(options.isolation)},
                  {"points", scoring.total},
                  {"all_or_nothing", scoring.all_or_nothing},
                  {"slip_share", scoring.slip_share},
                  {"late_penalty", scoring.late_penalty}};
    settings.update(task_settings(assignment));
    if (assignment.problem != nullptr && !assignment.problem->version.empty()) {
        settings["problem_version"] = assignment.problem->version;
    }
    for (const auto& [key, words] :
         {std::pair("function", assignment.function), std::pair("command", assignment.command)}) {
        if (!words.empty()) {
            settings[key] = words;
        }
    }
    for (const Language* language : assignment.languages) {
        settings["languages"].push_back(language->name);
    }
    for (const Input& input : options.extra_inputs) {
        settings["extra_inputs"].push_back(fingerprint(input_text(*assignment.problem, input)));
    }
    return settings;
}

// Discarded, and so with no keys, if the file is missing or damaged.
Json json_in(const fs::path& file) {
    return Json::parse(fs::exists(file) ? read_file(file) : "", {}, false);
}

std::string task_in(const Json& settings) {
    if (settings.contains("problem") && settings["problem"].is_string()) {
        return settings["problem"];
    }
    std::string names;
    if (settings.contains("exercises")) {
        for (const auto& [name, points] : settings["exercises"].items()) {
            names += (names.empty() ? "" : ", ") + name;
        }
    }
    return names;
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
    const Json before = json_in(out / file_name);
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

std::string task_of(const Assignment& assignment) {
    return task_in(task_settings(assignment));
}

std::string stored_task(const fs::path& out) {
    return task_in(json_in(out / file_name));
}

std::optional<Seed> stored_seed(const fs::path& out) {
    std::vector files{out / file_name};
    if (fs::is_directory(out / "results")) {
        std::ranges::copy(entries_of(out / "results"), std::back_inserter(files));
    }
    for (const fs::path& file : files) {
        if (const Json json = json_in(file); json.contains("seed") && json["seed"].is_number()) {
            return json["seed"].get<Seed>();
        }
    }
    return std::nullopt;
}

void store_settings(const fs::path& out, const Assignment& assignment,
                    const GradeOptions& options) {
    update_file(out / file_name, json_text(settings_of(assignment, options)));
}

}  // namespace kit2048
