#include "runtime/cpp/batch/batch.hpp"

#include <array>
#include <cstdio>

#include <fcntl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kit2048 {
namespace {

constexpr int batch_channel = 3;

// Counted work ends a run long before, unless it is stuck where nothing counts.
constexpr itimerval longest_run{.it_interval = {}, .it_value = {.tv_sec = 2, .tv_usec = 0}};

constexpr int longest_wait_seconds = 6;

// Past stdio, whose buffer the program must find empty.
std::string read_plan() {
    std::string plan;
    std::array<char, 1 << 16> buffer;
    for (ssize_t count = 0; (count = read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
        plan.append(buffer.data(), count);
    }
    return plan;
}

}  // namespace

std::string serve_batch(std::string (*remark)()) {
    const std::string plan = read_plan();
    for (std::size_t start = 0; start < plan.size(); start = plan.find('\n', start) + 1) {
        const pid_t child = fork();
        if (child == 0) {
            const std::size_t space = plan.find(' ', start);
            const int input = open(plan.substr(start, space - start).c_str(), O_RDONLY);
            dup2(input, STDIN_FILENO);
            close(input);
            setitimer(ITIMER_PROF, &longest_run, nullptr);
            alarm(longest_wait_seconds);
            return plan.substr(space + 1, plan.find('\n', start) - space - 1);
        }
        int status = 1;
        waitpid(child, &status, 0);
        const std::string words = remark();
        for (const int descriptor : {STDOUT_FILENO, batch_channel}) {
            dprintf(descriptor, "\n#kit2048 %d %s\n", status == 0 ? 0 : 1, words.c_str());
        }
    }
    _exit(0);
}

}  // namespace kit2048
