// Reading the memory of a program whose pointers may be wild.
#pragma once

#include <csetjmp>
#include <cstdint>
#include <cstring>

namespace kit2048::watcher {

using Address = std::uintptr_t;

// Fills variables that have no value yet. As a pointer it leads nowhere.
inline constexpr int blank_byte = 0xFE;

// Where the handler of a bad access jumps to. Null unless try_reading is running.
inline thread_local sigjmp_buf* way_out = nullptr;

inline void* pointer_to(Address address) {
    return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

template <typename Value = Address>
Value peek(Address address) {
    return *static_cast<const volatile Value*>(pointer_to(address));
}

// What `read` returns, or false if it meets a bad address. It is then left without unwinding, so it
// must have no variable with a destructor.
template <typename Read>
bool try_reading(const Read& read) {
    sigjmp_buf here;
    sigjmp_buf* const outer = way_out;
    if (sigsetjmp(here, 0) != 0) {
        way_out = outer;
        return false;
    }
    way_out = &here;
    const bool succeeded = read();
    way_out = outer;
    return succeeded;
}

}  // namespace kit2048::watcher
