// All that depends on the processor, which must be an x86-64.
#pragma once

#include <ucontext.h>

#include "runtime/cpp/watcher/symbols.hpp"

namespace kit2048::watcher {

// A function's frame pointer leads to this.
struct Link {
    const Link* caller;
    Address return_address;

    // What the debug information counts from.
    Address frame_base() const { return reinterpret_cast<Address>(this + 1); }
};

// Makes a function that is about to return pass its result register to kit2048_returned first.
void intercept_result(Link& link);
extern "C" void kit2048_returned(Address result);

// Where the result is, given that register. 0 if it is spread over several.
Address address_of_result(const Shape& shape, const Address& result);

// Makes each of the student's lines raise SIGTRAP as it begins.
void set_breakpoints(const Symbols& symbols);

struct Stop {
    Address code;
    const Link* link;
};

// For the handler of SIGTRAP: lets the program go on. Says where it is, if at the start of a line.
std::optional<Stop> pass_breakpoint(ucontext_t& context);

}  // namespace kit2048::watcher
