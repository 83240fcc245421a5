#include "system/interrupt.hpp"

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
        sigaction(signal, &action, nullptr);
    }
}

bool is_interrupted() {
    return noted_signal != 0;
}

void check_interrupt() {
    if (is_interrupted()) {
        throw Interrupted();
    }
}

void die_if_interrupted() {
    if (is_interrupted()) {
        std::signal(noted_signal, SIG_DFL);
        std::raise(noted_signal);
    }
}

}  // namespace kit2048
