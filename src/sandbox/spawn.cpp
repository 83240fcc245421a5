#include "sandbox/spawn.hpp"

#include <fcntl.h>

#include "system/descriptor.hpp"

namespace kit2048 {
namespace {

std::vector<char*> as_c_array(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

pid_t spawn(std::vector<std::string> arguments, std::vector<std::string> environment,
            std::vector<int> descriptors, const std::function<bool()>& prepare) {
    const std::vector<char*> argv = as_c_array(arguments);
    const std::vector<char*> envp = as_c_array(environment);
    const pid_t child = checked(fork(), "start a process");
    if (child != 0) {
        return child;
    }
    setsid();
    // Out of the way first, or putting one in place could close another.
    const int count = static_cast<int>(descriptors.size());
    for (int& descriptor : descriptors) {
        descriptor = fcntl(descriptor, F_DUPFD, count);
    }
    const bool is_prepared = prepare();
    for (int number = 0; number < count; ++number) {
        dup2(descriptors[number], number);
    }
    closefrom(count);
    if (is_prepared) {
        execve(argv.front(), argv.data(), envp.data());
    }
    write_all(STDERR_FILENO, "cannot start ");
    write_all(STDERR_FILENO, arguments.front());
    _exit(127);
}

}  // namespace kit2048
