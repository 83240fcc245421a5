#include "tutor/attempts.hpp"

#include <algorithm>

#include "report/json.hpp"

namespace kit2048 {
namespace {

constexpr int attempt_format = 1;

fs::path folder_of_attempts(const Workspace& workspace) {
    return inside(workspace, workspace.own_folder() / "attempts");
}

fs::path folder_of_forgotten(const Workspace& workspace) {
    return inside(workspace, folder_of_attempts(workspace) / "forgotten");
}

fs::path path_of_attempt(const Workspace& workspace, int id) {
    return inside(workspace, folder_of_attempts(workspace) / (std::to_string(id) + ".json"));
}

void move_attempt(int id, const fs::path& from, const fs::path& to) {
    const std::string name = std::to_string(id) + ".json";
    if (is_taken(from / name)) {
        make_folder(to);
        fs::rename(from / name, to / name);
    }
}

int highest_id_in(const fs::path& folder) {
    const std::vector<int> ids = numbered_files(folder, ".json");
    return ids.empty() ? 0 : ids.front();
}

}  // namespace

std::vector<int> attempt_ids(const Workspace& workspace) {
    return numbered_files(folder_of_attempts(workspace), ".json");
}

std::optional<int> keep_attempt(const Workspace& workspace, const KeptAttempt& attempt) {
    const Descriptor lock = workspace.lock();
    if (attempt_ids(workspace).size() >= most_attempts) {
        return std::nullopt;
    }
    const int id = 1 + std::max(highest_id_in(folder_of_attempts(workspace)),
                                highest_id_in(folder_of_forgotten(workspace)));
    write_file(path_of_attempt(workspace, id),
               json_text({{"format", attempt_format},
                          {"problem", attempt.problem},
                          {"language", attempt.language},
                          {"text", attempt.text},
                          {"result", json_of({{attempt.result}})},
                          {"replay", json_of_replay(attempt.result.replay)},
                          {"error_line", attempt.result.error_line},
                          {"when", attempt.when}}));
    return id;
}

KeptAttempt kept_attempt(const Workspace& workspace, int id) {
    const fs::path path = path_of_attempt(workspace, id);
    try {
        const Json json = Json::parse(read_file(path));
        if (json.at("format").get<int>() > attempt_format) {
            throw_too_new(path);
        }
        Result result = marks_from(json.at("result")).front().result;
        result.replay = replay_from(json.value("replay", Json::array()));
        result.error_line = json.value("error_line", 0);
        return {json.at("problem"), json.at("language"), json.at("text"), result, json.at("when")};
    } catch (const Json::exception&) {
        throw InputError(say("{file} is damaged", {{"file", path.string()}}));
    }
}

void forget_attempt(const Workspace& workspace, int id) {
    const Descriptor lock = workspace.lock();
    move_attempt(id, folder_of_attempts(workspace), folder_of_forgotten(workspace));
}

void recall_attempt(const Workspace& workspace, int id) {
    const Descriptor lock = workspace.lock();
    move_attempt(id, folder_of_forgotten(workspace), folder_of_attempts(workspace));
}

}  // namespace kit2048
