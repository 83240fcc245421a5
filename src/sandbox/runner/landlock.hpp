// The sandbox that needs no namespaces: the kernel refuses every file but those on a list.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "sandbox/runner/call_filter.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {

class Landlock {
public:
    // Jobs may read the system's places, the `installation` and `given`, and write in `work`.
    // Throws a std::system_error if the kernel has no Landlock.
    Landlock(const std::filesystem::path& given, std::filesystem::path work,
             std::span<char*> installation);

    bool confines_signals() const;

    // Confines the calling process. Of /proc it keeps its own entry, which its children do not get.
    bool enter() const;

    // A linker cannot mark its output as a program, since no job may change a file's mode. Call
    // this while no job runs.
    void make_outputs_runnable() const;

    const std::filesystem::path& work() const { return work_; }

private:
    void allow(const char* path, std::uint64_t rights) const;
    void allow_system_places() const;

    long version_;
    std::filesystem::path work_;
    Descriptor rules_;
    CallFilter other_changes_ = calls_beyond_landlock();
};

}  // namespace kit2048
