// The ways to confine a job, and which of them this machine has.
#pragma once

#include "base/sentence.hpp"

namespace kit2048 {

// In each but the last two, root runs the jobs as an unprivileged user.
enum class Isolation {
    bubblewrap,    // No network, and no files but the system's programs and what is put in.
    landlock,      // The same, without namespaces.
    seccomp_only,  // No network, but whatever files the user can reach.
    limits_only,
    trusted,  // For the kit's own code: the limits, as the same user.
    refused,  // There is no sandbox, and the user has not agreed to that. Nothing can be run.
};

inline bool is_sandbox(Isolation isolation) {
    return isolation == Isolation::bubblewrap || isolation == Isolation::landlock;
}

// The first that works on this machine, down to limits_only.
Isolation best_isolation();

// Why there is no sandbox, or which limit it cannot set. Empty if all is well.
Sentence sandbox_trouble();

// Says why there is no sandbox, and names --no-sandbox.
[[noreturn]] void throw_no_sandbox();

}  // namespace kit2048
