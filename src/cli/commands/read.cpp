#include "base/names.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/tutor/reading.hpp"
#include "system/style.hpp"
#include "system/terminal.hpp"

namespace kit2048 {
namespace {

std::string text_named(const Arguments& arguments, const Track& track, bool colour) {
    const std::string& name = arguments.operands.front();
    if (names_a_problem_file(name)) {
        return step_text(step_for(problem_named(name, arguments)), track, colour);
    }
    std::vector<std::string> known{"finding-a-bug"};
    if (name == known.front()) {
        return page_text(name, track, colour);
    }
    if (to_int(name) || step_named(name) != nullptr) {
        return course_text(name, track, colour);
    }
    for (const Problem& problem : problems()) {
        if (name == problem.id || (name == problem.alias && !name.empty())) {
            return step_text(step_for(problem), track, colour);
        }
        known.push_back(problem.id);
    }
    for (const CourseStep* step : steps()) {
        if (std::ranges::count(known, step->name) == 0) {
            known.push_back(step->name);
        }
    }
    throw_unknown(phrase("chapter or problem"), name, known);
}

ExitStatus read_aloud(const Arguments& arguments) {
    const bool colour = stdout_takes_colour();
    const bool is_named = !arguments.operands.empty();
    // Reading a named text makes no workspace, unless there is a track to remember.
    const Workspace workspace = is_named && !arguments.has("track")
                                    ? named_workspace(arguments)
                                    : open_workspace_to_read(arguments);
    show_long_text(is_named
                       ? text_named(arguments, *workspace.track, colour)
                       : step_text(chosen_step(arguments, workspace), *workspace.track, colour));
    return done;
}

}  // namespace

Command read_command() {
    return {.name = "read",
            .summary = say("Show a chapter, or the statement of a judge problem."),
            .usage = say("[CHAPTER | PROBLEM | FILE.toml | finding-a-bug] [options]"),
            .most_operands = 1,
            .options = workspace_options(),
            .example = "1",
            .notes = say("A chapter is named by its number or its exercise.\nUnless one is given, "
                         "it is the current one."),
            .run = read_aloud};
}

}  // namespace kit2048
