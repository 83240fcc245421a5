#pragma once

#include <array>
#include <string>

#include <fcntl.h>

#include "system/descriptor.hpp"

namespace kit2048 {

// The end to read from, and the end to write to.
inline std::array<Descriptor, 2> make_pipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// One of the program's outputs. Past `head` bytes, only the last `tail` are kept.
struct Stream {
    std::size_t head;
    std::size_t tail;
    std::size_t flood;
    Descriptor reading{};
    std::string text{};
    std::size_t total = 0;

    // Returns the end to write to.
    Descriptor open() {
        auto [read_end, write_end] = make_pipe();
        reading = std::move(read_end);
        fcntl(reading.get(), F_SETFL, O_NONBLOCK);
        return std::move(write_end);
    }

    // What it has gathered. It starts afresh.
    std::string take() {
        total = 0;
        return std::exchange(text, "");
    }

    // Returns whether there was anything to read.
    bool read_some() {
        std::array<char, 1 << 16> buffer;
        const ssize_t count = read(reading.get(), buffer.data(), buffer.size());
        if (count == 0) {
            reading = Descriptor();
        } else if (count > 0) {
            total += count;
            text.append(buffer.data(), count);
            if (text.size() > head + tail) {
                text.erase(head, text.size() - head - tail);
            }
        }
        return count > 0;
    }
};

using Streams = std::array<Stream, 3>;  // stdout, stderr and the channel.

}  // namespace kit2048
