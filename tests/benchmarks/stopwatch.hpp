#pragma once

#include <chrono>
#include <functional>

#include "support/shell.hpp"

namespace kit2048 {

// On the wall clock.
inline double seconds_for(const std::function<void()>& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// A command that fails early would look fast, so its status is checked.
inline double seconds_for(const Shell& shell, const std::string& command, int status = 0) {
    return seconds_for([&] {
        if (const Ran ran = shell.run(command); ran.status != status) {
            throw std::runtime_error(command + " failed:\n" + ran.out + ran.err);
        }
    });
}

}  // namespace kit2048
