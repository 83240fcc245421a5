#include "runtime/cpp/watcher/trace.hpp"

#include <array>
#include <csignal>

#include <unistd.h>

namespace kit2048::watcher {
namespace {

constexpr int trace_descriptor = 3;

std::array<char, 4'000'000> trace;
std::size_t trace_length = 0;

void send(std::string_view text) {
    while (!text.empty()) {
        const ssize_t sent = write(trace_descriptor, text.data(), text.size());
        if (sent < 0) {
            return;
        }
        text.remove_prefix(sent);
    }
}

}  // namespace

void write_trace(std::string_view lines) {
    if (trace_length + lines.size() > trace.size()) {
        cut_trace();
    }
    trace_length += lines.copy(trace.data() + trace_length, lines.size());
}

void finish_trace(std::string_view last_line) {
    std::signal(SIGPROF, SIG_IGN);  // Or the timer could end it a second time.
    send({trace.data(), trace_length});
    send(last_line);
    close(trace_descriptor);
}

void cut_trace() {
    finish_trace("cut\n");
    _exit(1);
}

}  // namespace kit2048::watcher
