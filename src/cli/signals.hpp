// Ctrl-C, as a request to cancel.
#pragma once

#include "system/cancellation.hpp"

namespace kit2048 {

// From now on SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE are only noted.
void defer_interrupts();

// Requested once one was noted.
Cancellation on_interrupt();

// If one was noted, the process dies of it, as its parent expects.
void die_if_interrupted();

}  // namespace kit2048
