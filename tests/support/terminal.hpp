#pragma once

#include <sys/ioctl.h>

#include "support/shell.hpp"

namespace kit2048 {

// A command that runs on a terminal of its own.
class TerminalSession {
public:
    TerminalSession(const Shell& shell, const std::string& command, winsize size = {});
    ~TerminalSession();
    TerminalSession(const TerminalSession&) = delete;
    TerminalSession& operator=(const TerminalSession&) = delete;

    void type(std::string_view keys) const { write_all(keyboard_.get(), keys); }

    // Reads on until the text appears, and returns what came before it. Throws if it never does.
    std::string await(std::string_view text);

    // Waits for the end, and returns the status as waitpid gives it.
    int finish();

    bool echoes_and_edits_lines() const;

private:
    Descriptor keyboard_;
    Descriptor screen_;
    pid_t process_ = 0;
    std::string unread_;
};

}  // namespace kit2048
