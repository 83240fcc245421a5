#pragma once

#include <cstddef>
#include <functional>

namespace kit2048 {

// Those that this process may use, but no more than the machine has gigabytes, or than fit in its
// container's share.
int usable_cores();

// Hands out the indices below `count`, in order, to `workers` threads, which are numbered from 0.
// After an exception no more are handed out, and it is thrown again here.
void in_parallel(std::size_t count, int workers,
                 const std::function<void(std::size_t index, int worker)>& work);

}  // namespace kit2048
