// What a job may read of the machine, in either sandbox.
#pragma once

#include <filesystem>
#include <vector>

namespace kit2048 {

// The system's programs, libraries and headers. Some may not exist.
std::vector<std::filesystem::path> shown_places();

// What is installed of the kit itself, directly inside those. It can solve every problem.
std::vector<std::filesystem::path> hidden_places();

// For all the files that the jobs of one sandbox write.
inline constexpr long long most_written_bytes = 256 << 20;

}  // namespace kit2048
