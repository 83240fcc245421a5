// The trace on its way to the kit. A signal handler may end it.
#pragma once

#include <string_view>

namespace kit2048::watcher {

// Takes whole lines, and cuts the trace if they would make it too long.
void write_trace(std::string_view lines);

void finish_trace(std::string_view last_line);

[[noreturn]] void cut_trace();

}  // namespace kit2048::watcher
