#include "cli/session.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "cli/overview.hpp"
#include "cli/print.hpp"
#include "cli/reading.hpp"
#include "report/text.hpp"
#include "system/style.hpp"
#include "system/terminal.hpp"
#include "tutor/hints.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

// A failure has to fit a screen, so the tutor leaves out what `grade` tells beyond the bug itself.
std::string short_report(Result result, bool colour) {
    if (result.verdict != Verdict::accepted) {
        result.laws.clear();
    }
    if (result.counterexample && !result.counterexample->pictures.empty()) {
        result.counterexample->input.clear();
    }
    result.groups.clear();
    return text_report(result, colour);
}

// Reading the file itself sees every save: from an editor that replaces the file, and on a WSL2
// drive, which sends no notifications. Nothing while the file is away.
std::optional<std::string> text_on_disk(const fs::path& file) {
    try {
        return read_file(file, largest_source_bytes);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

struct Session {
    const Workspace& workspace;
    const Chapter* chapter;
    bool colour = stdout_takes_colour();
    Result latest{};
    std::optional<std::string> checked_text{};

    bool has_passed() const { return latest.verdict == Verdict::accepted; }

    void prompt() const {
        const Sentence keys =
            joined({has_passed() ? say("n next") : say("h hint"), say("r read"), say("l list"),
                    say("q quit"), say("save the file to check it again")},
                   " · ");
        fmt::print("\n{}\n", styled(in_words(keys), Style::faint, colour));
    }

    void start_screen() const {
        fmt::print("{}{}", colour ? "\x1B[H\x1B[2J" : "\n",
                   chapter_banner(workspace, *chapter, colour));
    }

    void check() {
        checked_text = text_on_disk(workspace.file_of(*chapter));
        start_screen();
        print_line(say("Checking…"));
        std::fflush(stdout);
        latest = check_exercise(workspace, *chapter);
        if (colour) {
            start_screen();
        }
        show_result();
    }

    void show_result() const {
        fmt::print("{}{}", short_report(latest, colour),
                   has_passed() ? after_pass(workspace, *chapter) : "");
        prompt();
    }

    void answer(char key) {
        if (key == 'n' && has_passed()) {
            chapter = current_chapter(workspace);
            checked_text.reset();
            return;
        }
        if (key == 'n') {
            print_paragraph(say("This exercise has to pass first."));
        } else if (key == 'h') {
            fmt::print("\n{}",
                       hints_text(workspace, *chapter, next_hints(workspace, *chapter, latest)));
        } else if (key == 'l') {
            fmt::print("\n{}", chapter_list(workspace, colour));
        } else if (key == 'r') {
            show_long_text(chapter_text(*chapter, colour));
            show_result();
            return;
        } else {
            return;
        }
        prompt();
    }
};

}  // namespace

bool learn_once(const Workspace& workspace) {
    const bool colour = stdout_takes_colour();
    bool is_first = true;
    for (const Chapter* chapter = current_chapter(workspace); chapter != nullptr;
         chapter = current_chapter(workspace)) {
        fmt::print("{}", chapter_banner(workspace, *chapter, colour));
        if (!std::exchange(is_first, false) && !is_edited(workspace, *chapter)) {
            return true;
        }
        const Result result = check_exercise(workspace, *chapter);
        fmt::print("{}", short_report(result, colour));
        if (result.verdict != Verdict::accepted) {
            fmt::print("\n  {}\n",
                       in_words(say("Next: {command}", {{"command", workspace.command("hint")}})));
            return false;
        }
        fmt::print("{}\n", after_pass(workspace, *chapter));
    }
    print_line(farewell(workspace));
    return true;
}

void learn_interactively(const Workspace& workspace) {
    constexpr std::chrono::milliseconds look_every(100);
    const SingleKeys keys;
    Session session{workspace, current_chapter(workspace)};
    std::optional<std::string> last_seen;
    while (session.chapter != nullptr) {
        const std::optional<char> key = keys.wait(look_every);
        workspace.options.cancellation.check();
        if (key == 'q') {
            return;
        }
        // The same text twice running, so that a save is not caught half done.
        const std::optional<std::string> text = text_on_disk(workspace.file_of(*session.chapter));
        if (text && text != session.checked_text && (text == last_seen || !session.checked_text)) {
            session.check();
        }
        last_seen = text;
        if (key) {
            session.answer(static_cast<char>(std::tolower(static_cast<unsigned char>(*key))));
        }
    }
    print_paragraph(farewell(workspace));
}

}  // namespace kit2048
