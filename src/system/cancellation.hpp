// Stopping long work by an exception, so that destructors end processes, remove files and restore
// the terminal.
#pragma once

#include <exception>
#include <functional>

namespace kit2048 {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

struct Cancellation {
    std::function<bool()> is_requested = [] { return false; };  // Any thread may ask.

    // Whatever waits or loops for long calls this.
    void check() const {
        if (is_requested()) {
            throw Cancelled();
        }
    }
};

}  // namespace kit2048
