// Results as JSON, and back.
#pragma once

#include <nlohmann/json.hpp>

#include "grading/marks.hpp"

// An empty optional is null.
template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(json& out, const std::optional<Value>& value) {
        out = value ? json(*value) : json();
    }
    static void from_json(const json& in, std::optional<Value>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
    }
};

namespace kit2048 {

using Json = nlohmann::json;

inline constexpr int result_format = 1;

// The overall result, and under "exercises" the parts if there are several.
Json json_of(const std::vector<Marked>& parts);

// Throws a Json::exception for anything that json_of did not write.
std::vector<Marked> marks_from(const Json& json);

// A result's steps, which json_of leaves out.
Json json_of_replay(const std::vector<Sighting>& replay);
std::vector<Sighting> replay_from(const Json& json);

// Indented, with a final newline, and valid whatever bytes its strings hold.
std::string json_text(const Json& json);

}  // namespace kit2048
