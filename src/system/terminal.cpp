#include "system/terminal.hpp"

#include <cctype>
#include <cstdlib>

#include <fmt/core.h>
#include <poll.h>

#include "base/sentence.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

// UTF-8 spells all of Hangul in three bytes.
char32_t rest_of_character(unsigned char first) {
    char32_t character = first & 0x0FU;
    for (int count = 0; count < 2; ++count) {
        pollfd event{STDIN_FILENO, POLLIN, 0};
        unsigned char byte = 0;
        if (poll(&event, 1, 100) <= 0 || read(STDIN_FILENO, &byte, 1) != 1) {
            return 0;
        }
        character = character << 6U | (byte & 0x3FU);
    }
    return character;
}

// The key that starts this letter or syllable on the Korean two-set keyboard.
char key_of_hangul(char32_t character) {
    constexpr std::string_view letters = "rrrssseeffffffffaqqqttdwwczxvgkoiojpuphhhhynnnnbmml";
    constexpr std::string_view initials = "rrseefaqqttdwwczxvg";
    constexpr char32_t syllables_per_initial = 21 * 28;
    if (character >= U'ㄱ' && character <= U'ㅣ') {
        return letters[character - U'ㄱ'];
    }
    return character >= U'가' && character <= U'힣'
               ? initials[(character - U'가') / syllables_per_initial]
               : ' ';
}

}  // namespace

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
    unsigned char byte = 0;
    if (read(STDIN_FILENO, &byte, 1) != 1 || byte == before_.c_cc[VEOF]) {
        return 'q';
    }
    if (byte == '\x1B') {
        tcflush(STDIN_FILENO, TCIFLUSH);  // Or the Home key, which ends in H, would spend a hint.
        return std::nullopt;
    }
    return byte >> 4 == 0xE ? key_of_hangul(rest_of_character(byte))
                            : static_cast<char>(std::tolower(byte));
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
