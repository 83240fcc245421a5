#pragma once

#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace kit2048 {

// Starts a program in a session of its own. `descriptors` become its 0, 1, 2 and so on, and it gets
// no others. `prepare` runs in the child first, while it still has the parent's descriptors. It
// must take no lock that another thread may hold. If it returns false, or the program cannot start,
// the child exits with 127.
pid_t spawn(std::vector<std::string> arguments, std::vector<std::string> environment,
            std::vector<int> descriptors, const std::function<bool()>& prepare);

}  // namespace kit2048
