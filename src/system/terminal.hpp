#pragma once

#include <chrono>
#include <optional>
#include <string>

#include <termios.h>

namespace kit2048 {

// Whether stdin and stdout are both a terminal.
bool is_interactive();

// While it lives, keys arrive at once and are not echoed.
class SingleKeys {
public:
    SingleKeys();
    ~SingleKeys();
    SingleKeys(const SingleKeys&) = delete;
    SingleKeys& operator=(const SingleKeys&) = delete;

    // In lower case, and as on a Latin keyboard if the Korean layout is on. Nothing if none came in
    // that time. The end of the input reads as 'q'.
    std::optional<char> wait(std::chrono::milliseconds time) const;

private:
    termios before_{};
};

// Through the user's pager on a terminal, and otherwise to stdout.
void show_long_text(const std::string& text);

}  // namespace kit2048
