#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/sentence.hpp"

namespace kit2048 {

// A file or folder of the machine's, and where a sandbox sees it.
struct Mount {
    std::filesystem::path source;
    std::filesystem::path target;
};

// The command that starts the runner in a sandbox. The sandbox sees the system's programs and
// libraries, the folder `given`, the `mounts`, and one folder in memory that it can write to.
std::vector<std::string> bubblewrap_command(const std::filesystem::path& given,
                                            const std::vector<Mount>& mounts, bool limits_size);

// Why it did not start and what to do, from what it wrote to stderr.
Sentence bubblewrap_failure(std::string_view err);

}  // namespace kit2048
