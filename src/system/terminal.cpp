#include "system/terminal.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <poll.h>

#include "base/sentence.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {

bool is_interactive() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

SingleKeys::SingleKeys() {
    tcgetattr(STDIN_FILENO, &before_);
}

SingleKeys::~SingleKeys() {
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &before_);
}

std::optional<char> SingleKeys::wait(std::chrono::milliseconds time) const {
    // Set each time, because a shell puts its own mode back after Ctrl-Z.
    termios single = before_;
    single.c_lflag &= ~(ICANON | ECHO);
    single.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &single);

    std::fflush(stdout);
    pollfd event{STDIN_FILENO, POLLIN, 0};
    const bool is_ready = poll(&event, 1, static_cast<int>(time.count())) > 0;
    if (!is_ready) {
        return std::nullopt;
    }
    char key = 0;
    return read(STDIN_FILENO, &key, 1) != 1 || key == static_cast<char>(before_.c_cc[VEOF]) ? 'q'
                                                                                            : key;
}

void show_long_text(const std::string& text) {
    const char* const chosen = std::getenv("PAGER");
    const std::string prompt = in_words(say("Space for more, q to close"));
    const std::string pager = chosen != nullptr      ? chosen
                              : find_on_path("less") ? "less -P " + shell_word(prompt)
                                                     : "";
    if (is_interactive() && !pager.empty()) {
        const ScratchFolder scratch;
        write_file(scratch.path() / "text", text);
        std::fflush(stdout);
        // less keeps the colours, and leaves the text on the screen.
        if (std::system(fmt::format("LESS=FRX {} < {}", pager, shell_word(scratch.path() / "text"))
                            .c_str()) == 0) {
            return;
        }
    }
    fmt::print("{}", text);
}

}  // namespace kit2048
