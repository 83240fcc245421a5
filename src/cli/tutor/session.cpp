#include "cli/tutor/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/print.hpp"
#include "cli/tutor/overview.hpp"
#include "cli/tutor/reading.hpp"
#include "cli/tutor/screen.hpp"
#include "report/text.hpp"
#include "system/style.hpp"
#include "system/terminal.hpp"
#include "tutor/progress.hpp"
#include "tutor/trying.hpp"

namespace kit2048 {
namespace {

// Reading the file itself sees every save: from an editor that replaces the file, and on a WSL2
// drive, which sends no notifications. Nothing while the file is away.
std::optional<std::string> version_on_disk(const fs::path& file) {
    try {
        return fingerprint(read_file(file, largest_source_bytes));
    } catch (const TooLarge&) {
        return "too large";
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// The programs carry no points, so the exit status speaks of the chapters alone.
bool has_done_chapters(const Workspace& workspace) {
    return std::ranges::all_of(step_stages(workspace), [](const StepStage& each) {
        return each.step->is_program() || each.stage == Stage::done;
    });
}

struct Session {
    const Workspace& workspace;
    const CourseStep* step;
    bool colour = stdout_takes_colour();
    Result latest{};
    std::optional<std::string> checked_version{};

    bool has_passed() const { return latest.verdict == Verdict::accepted; }

    void show(const Result& result, const std::string& note = "") const {
        fmt::print("{}{}", fresh_screen(), step_screen(workspace, *step, result, note, colour));
    }

    void show_waiting(const Sentence& what) const {
        fmt::print("{}{}", fresh_screen(), step_banner(workspace, *step, colour));
        print_line(what);
        std::fflush(stdout);
    }

    // In place of the verdict, until the next key or save.
    void show_aside(const std::string& text) const {
        fmt::print("{}", fresh_screen());
        show_long_text(text);
        fmt::print("{}", key_line({say("Enter back"), say("q quit")}, colour));
    }

    void check() {
        show_waiting(say("Checking…"));
        latest = check_step(workspace, *step);
        show(latest);
    }

    void show_hint() const {
        const Hint hint = next_hint(workspace, *step, latest);
        Result beside = latest;
        if (in_words(latest.explanation) == in_words(hint.text)) {
            beside.explanation = {};  // That is the hint.
        }
        show(beside, hint_text(hint) + after_hint(workspace, *step, hint));
    }

    void run() const {
        show_waiting(say("Running…"));
        try {
            show_aside(short_report(run_step(workspace, *step, std::nullopt), colour));
        } catch (const InputError& error) {  // There is no main, say. The session goes on.
            show_aside(wrapped(in_words(sentence_of(error)), ""));
        }
    }

    void go_on() {
        step = current_step(workspace);
        checked_version.reset();
    }

    void answer(char key) {
        const bool in_course = !workspace.own_file;
        if (in_course &&
            ((key == 'n' && has_passed()) || (key == 's' && skip_step(workspace, *step)))) {
            go_on();
        } else if (in_course && (key == 'n' || (key == 's' && !has_passed()))) {
            show(latest, in_words(say("This exercise has to pass first.")) + '\n');
        } else if (in_course && key == 'l') {
            show_aside(step_list(workspace, colour));
        } else if (key == 'h' && !has_passed()) {
            show_hint();
        } else if (key == 'm' && !latest.not_attempted) {
            show_aside(text_report(latest, colour));
        } else if (key == 'x') {
            run();
        } else if (key == 'r') {
            show_long_text(step_text(*step, *workspace.track, colour));
            fmt::print("\n{}", step_screen(workspace, *step, latest, "", colour));
        } else {
            show(latest);
        }
    }
};

}  // namespace

bool learn_once(const Workspace& workspace, const CourseStep* step) {
    const bool colour = stdout_takes_colour();
    for (bool is_first = true; step != nullptr; step = current_step(workspace), is_first = false) {
        const Result result = check_step(workspace, *step);
        const bool passed = result.verdict == Verdict::accepted;
        fmt::print("{}{}", step_banner(workspace, *step, colour), short_report(result, colour));
        if (workspace.own_file) {
            return passed;
        }
        if (result.not_attempted) {
            return !is_first || has_done_chapters(workspace);
        }
        if (!passed) {
            const std::string hint = workspace.command("hint " + step->name);
            fmt::print("\n  {}\n", in_words(say("Next: {command}", {{"command", hint}})));
            return has_done_chapters(workspace);
        }
        fmt::print("{}\n", after_pass(workspace, *step));
    }
    fmt::print("{}", farewell(workspace));
    return true;
}

void learn_interactively(const Workspace& workspace, const CourseStep* step) {
    constexpr std::chrono::milliseconds look_every(100);
    // Installing may ask for a password, so it comes before the keys are taken.
    std::ranges::for_each(workspace.track->language.tools, path_of);
    const SingleKeys keys;
    Session session{workspace, step};
    std::optional<std::string> last_seen;
    std::pair size(page_width(), screen_rows());
    while (session.step != nullptr) {
        const std::optional<char> key = keys.wait(look_every);
        workspace.options.cancellation.check();
        if (key == 'q') {
            return;
        }
        // The same text twice running, so that a save is not caught half done.
        const auto version = version_on_disk(workspace.file_of(*session.step));
        if (!session.checked_version ||
            (version && version != session.checked_version && version == last_seen)) {
            session.checked_version = version.value_or("");
            session.check();
        }
        last_seen = version;
        if (const std::pair now(page_width(), screen_rows()); std::exchange(size, now) != now) {
            session.show(session.latest);
        }
        if (key) {
            session.answer(*key);
        }
    }
    fmt::print("\n{}", farewell(workspace));
}

}  // namespace kit2048
