#include "runtime/cpp/watcher/sequences.hpp"

#include "runtime/cpp/watcher/heap.hpp"

namespace kit2048::watcher {
namespace {

constexpr std::size_t longest_sequence = 1 << 28;

template <typename Layout>
Layout layout_at(Address address) {
    Layout layout;
    std::memcpy(&layout, pointer_to(address), sizeof layout);
    return layout;
}

struct VectorLayout {
    Address begin, end, end_of_storage;
};

struct BitsLayout {
    struct {
        Address word;
        unsigned bit;
    } begin, end;
};

struct DequeLayout {
    static constexpr std::size_t block_bytes = 512;
    Address map, map_size;
    struct {
        Address item, block_begin, block_end, place_in_map;
    } begin, end;
};

std::size_t length_of(const Shape& array, Address frame_base) {
    return array.last_index.empty() ? array.length : evaluate(array.last_index, frame_base) + 1;
}

std::size_t size_of(const Shape& shape, Address frame_base) {
    return shape.kind == Kind::array
               ? length_of(shape, frame_base) * size_of(*shape.item, frame_base)
               : shape.size;
}

void read_deque(const DequeLayout& deque, Sequence& sequence) {
    const std::size_t fitting = DequeLayout::block_bytes / sequence.stride;
    const std::size_t blocks =
        (deque.end.place_in_map - deque.begin.place_in_map) / sizeof(Address);
    sequence.first = deque.begin.place_in_map;
    sequence.block_length = fitting > 0 ? fitting : 1;
    sequence.skipped = (deque.begin.item - deque.begin.block_begin) / sequence.stride;
    sequence.length = blocks * sequence.block_length - sequence.skipped +
                      (deque.end.item - deque.end.block_begin) / sequence.stride;
}

}  // namespace

Address Sequence::item(std::size_t index) const {
    if (shape->kind == Kind::bits) {
        static bool copy = false;
        copy = (peek<std::uint8_t>(first + index / 8) >> index % 8 & 1) != 0;
        return reinterpret_cast<Address>(&copy);
    }
    if (shape->kind == Kind::deque) {
        const std::size_t place = skipped + index;
        return peek(first + place / block_length * sizeof(Address)) + place % block_length * stride;
    }
    return first + index * stride;
}

Sequence sequence_at(Address address, const Shape& shape, Address frame_base,
                     std::size_t guessed_length) {
    Sequence sequence{.shape = &shape, .stride = size_of(*shape.item, frame_base)};
    if (sequence.stride == 0) {
        return sequence;
    }
    if (shape.kind == Kind::array) {
        sequence.first = address;
        sequence.length = length_of(shape, frame_base);
    } else if (shape.kind == Kind::pointer) {
        sequence.first = peek(address);
        const std::optional<std::size_t> bytes = size_of_block(sequence.first);
        sequence.length = bytes ? *bytes / sequence.stride : guessed_length;
    } else if (shape.kind == Kind::vector) {
        const auto vector = layout_at<VectorLayout>(address);
        sequence.first = vector.begin;
        sequence.length = (vector.end - vector.begin) / sequence.stride;
    } else if (shape.kind == Kind::bits) {
        const auto bits = layout_at<BitsLayout>(address);
        sequence.first = bits.begin.word;
        sequence.length = (bits.end.word - bits.begin.word) * 8 + bits.end.bit;
    } else {
        read_deque(layout_at<DequeLayout>(address), sequence);
    }
    // A bad access costs a signal, and most would be to these.
    const bool leads_nowhere = static_cast<std::intptr_t>(sequence.first) < 4096;
    if (leads_nowhere || sequence.length > longest_sequence) {
        sequence.length = 0;
    }
    return sequence;
}

std::int64_t integer_at(Address address, const Shape& shape) {
    switch (shape.size) {
        case 1:
            return shape.is_signed ? peek<std::int8_t>(address) : peek<std::uint8_t>(address);
        case 2:
            return shape.is_signed ? peek<std::int16_t>(address) : peek<std::uint16_t>(address);
        case 4:
            return shape.is_signed ? std::int64_t{peek<std::int32_t>(address)}
                                   : peek<std::uint32_t>(address);
        default:
            return peek<std::int64_t>(address);
    }
}

}  // namespace kit2048::watcher
