#include "system/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>
#include <future>
#include <string>
#include <vector>

#include <sched.h>
#include <unistd.h>

#include "system/cgroup.hpp"

namespace kit2048 {

int usable_cores() {
    cpu_set_t cores;
    const long gigabytes = 1 + (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 30);
    std::string memberships;
    std::getline(std::ifstream("/proc/self/cgroup"), memberships, '\0');
    const long share = jobs_within_cgroups(memberships, "/sys/fs/cgroup");
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? std::min<long>({CPU_COUNT(&cores), gigabytes, share})
               : 1;
}

void in_parallel(std::size_t count, int workers,
                 const std::function<void(std::size_t, int)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&](int worker) {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index, worker);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, take_turns, worker));
    }
    take_turns(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace kit2048
