#include "system/cgroup.hpp"

#include <algorithm>
#include <climits>
#include <fstream>
#include <sstream>

namespace kit2048 {
namespace fs = std::filesystem;
namespace {

// Each version has its own files. No limit is a missing file, "max", -1 or a huge number.
long long jobs_within_group(const fs::path& group) {
    long long jobs = INT_MAX;
    long long quota = 0;
    long long period = 0;
    std::ifstream(group / "cpu.max") >> quota >> period;
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
    if (quota > 0 && period > 0) {
        jobs = quota / period;
    }
    long long bytes = 0;
    std::ifstream(group / "memory.max") >> bytes;
    std::ifstream(group / "memory.limit_in_bytes") >> bytes;
    return bytes > 0 ? std::min(jobs, bytes >> 30) : jobs;
}

}  // namespace

int jobs_within_cgroups(const std::string& memberships, const fs::path& root) {
    long long jobs = INT_MAX;
    std::istringstream lines(memberships);  // "4:cpu,cpuacct:/a/b", or "0::/a/b" in version 2.
    std::string controllers;
    std::string path;
    while (std::getline(lines.ignore(INT_MAX, ':'), controllers, ':') &&
           std::getline(lines, path)) {
        // Every group above binds too, and a container sees its own as the top one.
        fs::path group = root / controllers;
        jobs = std::min(jobs, jobs_within_group(group));
        for (const fs::path& name : fs::path(path).relative_path()) {
            group /= name;
            jobs = std::min(jobs, jobs_within_group(group));
        }
    }
    return static_cast<int>(std::max(jobs, 1LL));
}

}  // namespace kit2048
