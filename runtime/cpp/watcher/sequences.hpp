// Arrays, and the containers of libstdc++, read without running any of their code.
#pragma once

#include "runtime/cpp/watcher/shapes.hpp"

namespace kit2048::watcher {

struct Sequence {
    const Shape* shape;
    Address first = 0;
    std::size_t length = 0;  // Also 0 if it makes no sense.
    std::size_t stride = 0;
    // A deque keeps its items in blocks. Its `first` is the list of them.
    std::size_t block_length = 0;
    std::size_t skipped = 0;

    // Of a std::vector<bool>, the address of a copy.
    Address item(std::size_t index) const;
};

// A bare pointer is taken to lead to `guessed_length` items, unless to a block of the heap.
Sequence sequence_at(Address address, const Shape& shape, Address frame_base,
                     std::size_t guessed_length);

std::int64_t integer_at(Address address, const Shape& shape);

}  // namespace kit2048::watcher
