#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/sentence.hpp"

namespace kit2048 {

// The command that starts the runner in a sandbox. The sandbox sees the system's programs and
// libraries, the folder `given`, and one folder in memory that it can write to.
std::vector<std::string> bubblewrap_command(const std::filesystem::path& given, bool limits_size);

// Why it did not start and what to do, from what it wrote to stderr.
Sentence bubblewrap_failure(std::string_view err);

}  // namespace kit2048
