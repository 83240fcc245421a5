#include "tutor/attempts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/json.hpp"

namespace kit2048 {
namespace {

constexpr int attempt_format = 1;

fs::path folder_of_attempts(const Workspace& workspace) {
    return inside(workspace, workspace.own_folder() / "attempts");
}

fs::path path_of_attempt(const Workspace& workspace, int id) {
    return inside(workspace, folder_of_attempts(workspace) / (std::to_string(id) + ".json"));
}

}  // namespace

std::vector<int> attempt_ids(const Workspace& workspace) {
    std::vector<int> ids;
    const fs::path folder = folder_of_attempts(workspace);
    for (const fs::path& path : is_taken(folder) ? entries_of(folder) : std::vector<fs::path>()) {
        if (const auto id = to_int(path.stem().string()); id && path.extension() == ".json") {
            ids.push_back(*id);
        }
    }
    std::ranges::sort(ids, std::greater());
    return ids;
}

std::optional<int> keep_attempt(const Workspace& workspace, const KeptAttempt& attempt) {
    const Descriptor lock = workspace.lock();
    const std::vector<int> ids = attempt_ids(workspace);
    if (ids.size() >= most_attempts) {
        return std::nullopt;
    }
    const int id = ids.empty() ? 1 : ids.front() + 1;
    write_file(path_of_attempt(workspace, id), json_text({{"format", attempt_format},
                                                          {"problem", attempt.problem},
                                                          {"language", attempt.language},
                                                          {"text", attempt.text},
                                                          {"result", json_of({{attempt.result}})},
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
        return {json.at("problem"), json.at("language"), json.at("text"),
                marks_from(json.at("result")).front().result, json.at("when")};
    } catch (const Json::exception&) {
        throw InputError(say("{file} is damaged", {{"file", path.string()}}));
    }
}

void forget_attempt(const Workspace& workspace, int id) {
    fs::remove(path_of_attempt(workspace, id));
}

}  // namespace kit2048
