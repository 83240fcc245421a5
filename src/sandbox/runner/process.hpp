#pragma once

#include <filesystem>
#include <optional>

#include "sandbox/job.hpp"
#include "sandbox/runner/landlock.hpp"
#include "sandbox/runner/stream.hpp"

namespace kit2048 {

// What the runner sets up once, for all its jobs.
struct Surroundings {
    std::filesystem::path folder;
    Descriptor input;  // A file, as on the judges: some fast readers ask for its size.
    std::optional<Landlock> landlock;
};

// A job's program, from its start until none of its processes is left.
class Process {
public:
    Process(const Job& job, const Surroundings& surroundings);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // Whether it is a host that is still there, and is the one that the job asks for.
    bool can_take(const Job& job) const {
        return child_ != 0 && job.is_host && job.arguments == arguments_;
    }

    // Runs the job within its limits: once, or for a host as often as it can take one. It also
    // stops if `lifeline` becomes readable, which means that the kit has gone.
    Outcome run(const Job& job, int lifeline);

private:
    void load(const std::string& input) const;

    std::vector<std::string> arguments_;
    const Surroundings& surroundings_;
    std::array<Descriptor, 2> start_{Descriptor(), Descriptor()};
    Streams streams_;
    pid_t child_ = 0;
    Descriptor proc_entry_;  // Landlock's rule for it holds only while the kernel keeps it.
};

}  // namespace kit2048
