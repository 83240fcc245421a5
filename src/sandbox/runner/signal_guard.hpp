#pragma once

namespace kit2048 {

// From now on, what this thread starts can send signals only to this process's descendants. It is
// for kernels whose Landlock cannot see to that. Returns whether it could be set up.
bool guard_signals();

}  // namespace kit2048
