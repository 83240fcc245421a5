// Precompiled headers, drivers and the like, under XDG_CACHE_HOME. No student's code is cached.
#pragma once

#include <cstdint>
#include <functional>

#include "sandbox/sandbox.hpp"

namespace kit2048 {

inline constexpr std::uintmax_t cache_limit_bytes = 600 << 20;

struct Compilation {
    std::vector<std::string> command;  // The compiler and its flags, without input or output.
    std::string source;
};

// Puts the compilation's output into the sandbox as `name`, and returns its path there. It compiles
// only if this compiler has not compiled this source with these flags before.
std::string put_compiled(Sandbox& sandbox, const std::string& name, const Compilation& compilation);

// The same for any file, which `make` leaves in a workshop as Sandbox::made("output"). The recipe
// holds all that the file depends on.
std::string put_cached(Sandbox& sandbox, const std::string& name, const std::string& recipe,
                       const std::function<void(Sandbox&)>& make);

// Throws if the command fails.
void run_build_step(Sandbox& workshop, const std::vector<std::string>& command);

// Changes when the file, such as a compiler, is replaced.
std::string identity_of(const fs::path& file);

// Removes the files that were used longest ago, until at most `limit` bytes are left.
void trim_cache(const fs::path& folder, std::uintmax_t limit);

}  // namespace kit2048
