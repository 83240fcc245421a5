#include "runtime/cpp/watcher/heap.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <new>
#include <utility>

namespace kit2048::watcher {
namespace {

// Null in other threads.
thread_local std::map<Address, std::size_t>* block_sizes = nullptr;

// It is cleared, so that an earlier board does not show through.
void* allocate(std::size_t count, std::size_t size) {
    void* const memory = std::calloc(count, size);
    if (block_sizes != nullptr && memory != nullptr) {
        (*block_sizes)[reinterpret_cast<Address>(memory)] = count * size;
    }
    return memory;
}

// A function's vectors are destroyed before its last hook, which must still read them.
void free_later(void* memory) {
    static std::array<void*, 1 << 14> waiting;
    static std::size_t next = 0;
    if (auto* const sizes = std::exchange(block_sizes, nullptr)) {  // Erasing frees memory too.
        std::swap(memory, waiting[next++ % waiting.size()]);
        sizes->erase(reinterpret_cast<Address>(memory));
        block_sizes = sizes;
    }
    std::free(memory);
}

}  // namespace

void start_following_heap() {
    block_sizes = new std::map<Address, std::size_t>;
}

std::optional<std::size_t> size_of_block(Address address) {
    const auto block = block_sizes->find(address);
    return block == block_sizes->end() ? std::nullopt : std::optional(block->second);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chose the names.
extern "C" [[gnu::visibility("default")]] void* __wrap_malloc(std::size_t size) {
    return allocate(1, size);
}

extern "C" [[gnu::visibility("default")]] void* __wrap_calloc(std::size_t count, std::size_t size) {
    return allocate(count, size);
}

extern "C" [[gnu::visibility("default")]] void __wrap_free(void* memory) {
    free_later(memory);
}
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace kit2048::watcher

void* operator new[](std::size_t size) {
    void* const memory = kit2048::watcher::allocate(1, size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    kit2048::watcher::free_later(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    kit2048::watcher::free_later(memory);
}
