#pragma once

#include <filesystem>
#include <vector>

#include <sys/types.h>

namespace kit2048 {

// Whether the folder, with the deleted files that the processes hold open, is larger than a sandbox
// may be. So is one that cannot be measured.
bool has_written_too_much(const std::filesystem::path& folder, const std::vector<pid_t>& processes);

}  // namespace kit2048
