// The system calls that a job may make.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

#include <seccomp.h>

namespace kit2048 {

// A seccomp filter. Once loaded, it binds the calling thread and all that it starts, for good.
class CallFilter {
public:
    explicit CallFilter(std::uint32_t otherwise);

    // For a call whose arguments meet all the conditions. One that this processor lacks is skipped.
    void add(std::uint32_t action, const char* call,
             std::initializer_list<scmp_arg_cmp> conditions = {});
    bool load() const { return seccomp_load(context_.get()) == 0; }
    // Where the calls with the action SCMP_ACT_NOTIFY wait, once it is loaded.
    int listener() const { return seccomp_notify_fd(context_.get()); }

private:
    std::unique_ptr<void, void (*)(void*)> context_;
};

// Allows what compilers, runtimes and solutions need. Any other call looks unknown to the kernel:
// the network, ptrace, in-memory files, System V memory, io_uring, and whatever is added later.
CallFilter needed_calls();

// Refuses the changes to a file that Landlock does not govern, or that its first versions did not.
CallFilter calls_beyond_landlock();

}  // namespace kit2048
