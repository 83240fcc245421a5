#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/tutor/session.hpp"
#include "system/terminal.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

ExitStatus follow(const Arguments& arguments, const Workspace& workspace, const CourseStep* step) {
    if (arguments.has("once") || !is_interactive()) {
        return learn_once(workspace, step) ? done : not_accepted;
    }
    learn_interactively(workspace, step);
    return done;
}

// The course's workspace is neither made nor changed.
ExitStatus follow_own_file(const Arguments& arguments, const fs::path& file) {
    const Source source = read_source(file);
    const auto problem = arguments.text("problem");
    const CourseStep* const named = step_named(source.name);
    if (!problem && named == nullptr) {
        throw InputError(say("the name {file} does not tell what it solves. Add --problem ID.",
                             {{"file", source.name}}));
    }
    const CourseStep step = problem ? step_for(chosen_problem(arguments)) : *named;
    const ScratchFolder scratch;
    Workspace workspace = named_workspace(arguments);
    workspace.folder = scratch.path();
    workspace.options.isolation = chosen_isolation(arguments);
    workspace.track = &track_of(source.name);
    workspace.own_file = file;
    make_folder(workspace.own_folder());
    return follow(arguments, workspace, &step);
}

bool names_a_step(const std::string& word) {
    return step_named(word) != nullptr && !fs::path(word).has_extension() &&
           !fs::is_regular_file(word);
}

ExitStatus learn(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    if (!operands.empty() && !names_a_step(operands.front())) {
        return follow_own_file(arguments, operands.front());
    }
    if (arguments.has("problem")) {
        throw InputError(say("--problem goes with a file: kit2048 learn FILE --problem ID"));
    }
    const Workspace workspace = open_workspace(arguments);
    return follow(arguments, workspace,
                  operands.empty() ? current_step(workspace) : &find_step(operands.front()));
}

}  // namespace

Command learn_command() {
    return {
        .name = "learn",
        .summary = say("Follow the course, or a file of your own: check it on every save."),
        .usage = say("[EXERCISE | FILE] [options]"),
        .most_operands = 1,
        .options = workspace_options(
            {{"once", "", say("check once and exit, as it does without a terminal")},
             problem_option()}),
        .example = "--track python",
        .notes = say("A FILE needs --problem, unless it is named after an exercise or program."),
        .run = learn};
}

}  // namespace kit2048
