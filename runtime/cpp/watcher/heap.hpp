// The student's malloc, calloc, free, new[] and delete lead here.
#pragma once

#include <optional>

#include "runtime/cpp/watcher/memory.hpp"

namespace kit2048::watcher {

// Only this thread's memory is followed.
void start_following_heap();

// In bytes, if a block begins there. It tells how many items a bare pointer leads to.
std::optional<std::size_t> size_of_block(Address address);

}  // namespace kit2048::watcher
