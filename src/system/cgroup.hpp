// The share of the machine that a container, or any other control group, is limited to.
#pragma once

#include <filesystem>
#include <string>

namespace kit2048 {

// How many jobs fit: one for each whole processor and gigabyte, and at least one. `memberships` is
// the text of /proc/self/cgroup, and `root` is where the groups are mounted.
int jobs_within_cgroups(const std::string& memberships, const std::filesystem::path& root);

}  // namespace kit2048
