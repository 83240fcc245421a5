#include "sandbox/job.hpp"

#include <cerrno>
#include <cstdint>

#include <sys/socket.h>

namespace kit2048 {
namespace {

// Both ends are one build on one machine, so plain values cross as their bytes.
struct Sender {
    int socket;

    bool bytes(const void* start, std::size_t count) const {
        for (const auto* next = static_cast<const char*>(start); count > 0;) {
            const ssize_t sent = send(socket, next, count, MSG_NOSIGNAL);
            if (sent < 0 && errno != EINTR) {
                return false;
            }
            next += sent < 0 ? 0 : sent;
            count -= sent < 0 ? 0 : sent;
        }
        return true;
    }

    bool length(const auto& items) const {
        const auto count = static_cast<std::uint32_t>(items.size());
        return bytes(&count, sizeof count);
    }
};

struct Receiver {
    int socket;

    bool bytes(void* start, std::size_t count) const {
        for (auto* next = static_cast<char*>(start); count > 0;) {
            const ssize_t received = recv(socket, next, count, 0);
            if (received == 0 || (received < 0 && errno != EINTR)) {
                return false;
            }
            next += received < 0 ? 0 : received;
            count -= received < 0 ? 0 : received;
        }
        return true;
    }

    bool length(auto& items) const {
        std::uint32_t count = 0;
        const bool received = bytes(&count, sizeof count);
        items.resize(count);
        return received;
    }
};

// Each layout is written once, for a Sender and for a Receiver.
bool cross_value(const auto& end, auto& value) {
    return end.bytes(&value, sizeof value);
}

bool cross_text(const auto& end, auto& text) {
    return end.length(text) && end.bytes(text.data(), text.size());
}

bool cross_texts(const auto& end, auto& texts) {
    bool crossed = end.length(texts);
    for (auto& text : texts) {
        crossed = crossed && cross_text(end, text);
    }
    return crossed;
}

bool cross_job(const auto& end, auto& job) {
    return cross_texts(end, job.arguments) && cross_text(end, job.input) &&
           cross_value(end, job.limits) && cross_texts(end, job.environment) &&
           cross_value(end, job.is_host);
}

bool cross_outcome(const auto& end, auto& outcome) {
    return cross_value(end, outcome.ending) && cross_value(end, outcome.code) &&
           cross_value(end, outcome.milliseconds) && cross_text(end, outcome.out) &&
           cross_text(end, outcome.err) && cross_text(end, outcome.channel);
}

}  // namespace

bool send_job(int socket, const Job& job) {
    return cross_job(Sender{socket}, job);
}

std::optional<Job> receive_job(int socket) {
    Job job;
    return cross_job(Receiver{socket}, job) ? std::optional(job) : std::nullopt;
}

bool send_outcome(int socket, const Outcome& outcome) {
    return cross_outcome(Sender{socket}, outcome);
}

std::optional<Outcome> receive_outcome(int socket) {
    Outcome outcome;
    return cross_outcome(Receiver{socket}, outcome) ? std::optional(outcome) : std::nullopt;
}

}  // namespace kit2048
