// The processes that this one started, and all that they started. Orphans must come back to this
// process: it is process 1 of its namespace, or a subreaper.
#pragma once

#include <vector>

#include <sys/types.h>

namespace kit2048 {

struct Usage {
    std::vector<pid_t> processes;
    int tasks = 0;
    long long resident_bytes = 0;
    long long cpu_milliseconds = 0;
    bool any_awake = false;
};

Usage usage_of_descendants();

bool is_descendant(pid_t process);

// Returns when none is left.
void end_descendants();

// Processes and threads on the whole machine.
int tasks_on_machine();

}  // namespace kit2048
