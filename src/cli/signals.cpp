#include "cli/signals.hpp"

#include <atomic>
#include <csignal>

namespace kit2048 {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void defer_interrupts() {
    struct sigaction action{};
    action.sa_handler = [](int signal) { noted_signal = signal; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
        struct sigaction inherited{};
        sigaction(signal, nullptr, &inherited);
        const bool is_under_nohup = signal == SIGHUP && inherited.sa_handler == SIG_IGN;
        if (!is_under_nohup) {
            sigaction(signal, &action, nullptr);
        }
    }
}

Cancellation on_interrupt() {
    return {[] { return noted_signal != 0; }};
}

void die_if_interrupted() {
    if (noted_signal != 0) {
        std::signal(noted_signal, SIG_DFL);
        std::raise(noted_signal);
    }
}

}  // namespace kit2048
