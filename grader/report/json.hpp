// A Result as JSON, and back.
#pragma once

#include <nlohmann/json.hpp>

#include "grader/result.hpp"

namespace kit2048 {

using Json = nlohmann::json;

inline constexpr int result_format = 1;

Json json_of(const Result& result);

// Throws a Json::exception for anything that json_of did not write.
Result result_from(const Json& json);

// Indented, with a final newline, and valid whatever bytes its strings hold.
std::string json_text(const Json& json);

}  // namespace kit2048
