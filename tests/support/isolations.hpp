// For tests that hold every way of confining a job to the same promise.
#pragma once

#include <vector>

#include "sandbox/sandbox.hpp"
#include "support/test.hpp"

namespace kit2048 {

// The two sandboxes and `others`, as far as this machine has them.
inline std::vector<Isolation> sandboxes_and(const std::vector<Isolation>& others = {}) {
    std::vector all{Isolation::bubblewrap, Isolation::landlock};
    all.insert(all.end(), others.begin(), others.end());
    std::erase_if(all, [](Isolation isolation) {
        try {
            const Sandbox trial(isolation);
            return false;
        } catch (const IsolationError& error) {
            BOOST_WARN_MESSAGE(false, "not tested: " << error.what());
            return true;
        }
    });
    return all;
}

}  // namespace kit2048
