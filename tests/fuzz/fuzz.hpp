#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

// Each target defines this, and includes this header once.
void try_input(const std::string& bytes);

// NOLINTNEXTLINE(misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_input(std::string(data, data + size));
    return 0;
}
