#include "base/names.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/reading.hpp"
#include "cli/shared_options.hpp"
#include "system/style.hpp"
#include "system/terminal.hpp"

namespace kit2048 {
namespace {

std::string text_named(const std::string& name, bool colour) {
    std::vector<std::string> known;
    for (const Chapter& chapter : course().chapters) {
        known.push_back(chapter.exercise->name);
        if (to_int(name) || name == chapter.exercise->name ||
            name == chapter.exercise->file_name()) {
            return chapter_text(find_chapter(name), colour);
        }
    }
    for (const Problem& problem : problems()) {
        known.push_back(problem.id);
        if (name == problem.id || (name == problem.alias && !name.empty())) {
            return statement_text(problem, colour);
        }
    }
    throw_unknown(phrase("chapter or problem"), name, known);
}

ExitStatus read_aloud(const Arguments& arguments) {
    const bool colour = stdout_takes_colour();
    show_long_text(arguments.operands.empty()
                       ? chapter_text(chosen_chapter(arguments, open_workspace(arguments)), colour)
                       : text_named(arguments.operands.front(), colour));
    return done;
}

}  // namespace

Command read_command() {
    return {.name = "read",
            .summary = say("Show a chapter, or the statement of a judge problem."),
            .usage = say("[CHAPTER | PROBLEM] [options]"),
            .most_operands = 1,
            .options = {workspace_option()},
            .example = "1",
            .notes = say(
                "A chapter is named by its number or its exercise, and is the current one unless "
                "given."),
            .run = read_aloud};
}

}  // namespace kit2048
