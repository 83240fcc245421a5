#pragma once

#include <cerrno>
#include <system_error>

#include "base/input_error.hpp"

namespace kit2048 {

// Throws an Error if the system call failed. The `pattern` may name the system's reason as {cause}.
inline void require_success(int result, std::string_view pattern,
                            std::vector<Argument> arguments = {}) {
    if (result < 0) {
        const std::string cause = std::generic_category().message(errno);
        arguments.push_back({"cause", cause});
        throw Error(say(pattern, arguments));
    }
}

}  // namespace kit2048
