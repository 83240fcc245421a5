// Ctrl-C as an exception, so that destructors stop processes, remove files and restore the
// terminal.
#pragma once

#include <exception>

namespace kit2048 {

struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

// From now on SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE are only noted.
void defer_interrupts();

bool is_interrupted();

// Throws Interrupted if one was noted. Whatever waits or loops for long calls this.
void check_interrupt();

// If one was noted, the process dies of it, as its parent expects.
void die_if_interrupted();

}  // namespace kit2048
