#include "support/terminal.hpp"

#include <array>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>

#include "sandbox/spawn.hpp"

namespace kit2048 {

TerminalSession::TerminalSession(const Shell& shell, const std::string& command, winsize size)
    : keyboard_(checked(posix_openpt(O_RDWR | O_NOCTTY), "open a terminal")) {
    checked(unlockpt(keyboard_.get()), "unlock the terminal");
    screen_ =
        Descriptor(checked(open(ptsname(keyboard_.get()), O_RDWR | O_NOCTTY), "open the terminal"));
    checked(ioctl(screen_.get(), TIOCSWINSZ, &size), "size the terminal");
    std::vector<std::string> environment{"TERM=xterm", "PAGER=cat"};
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (std::string_view(*variable).starts_with("XDG_CACHE_HOME=")) {
            environment.emplace_back(*variable);
        }
    }
    const int screen = screen_.get();
    process_ = spawn({"/bin/bash", "-c", shell.preamble() + "export PATH; exec " + command},
                     environment, {screen, screen, screen}, [screen] {
                         std::signal(SIGINT, SIG_DFL);
                         return ioctl(screen, TIOCSCTTY, 0) == 0;
                     });
}

TerminalSession::~TerminalSession() {
    if (process_ != 0) {
        kill(process_, SIGKILL);
        finish();
    }
}

std::string TerminalSession::await(std::string_view text) {
    constexpr int patience_milliseconds = 120'000;
    while (unread_.find(text) == std::string::npos) {
        pollfd event{keyboard_.get(), POLLIN, 0};
        std::array<char, 4096> buffer;
        const ssize_t count = poll(&event, 1, patience_milliseconds) > 0
                                  ? read(keyboard_.get(), buffer.data(), buffer.size())
                                  : 0;
        if (count <= 0) {
            throw std::runtime_error("the terminal never showed '" + std::string(text) +
                                     "', only:\n" + unread_);
        }
        unread_.append(buffer.data(), count);
    }
    std::string before = unread_.substr(0, unread_.find(text));
    unread_.erase(0, before.size() + text.size());
    return before;
}

int TerminalSession::finish() {
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    return status;
}

bool TerminalSession::echoes_and_edits_lines() const {
    termios mode{};
    checked(tcgetattr(screen_.get(), &mode), "read the terminal's mode");
    return (mode.c_lflag & ECHO) != 0 && (mode.c_lflag & ICANON) != 0;
}

}  // namespace kit2048
