#include "cli/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "cli/signals.hpp"
#include "system/paths.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

const std::vector<Command>& commands() {
    static const std::vector<Command> table{
        learn_command(),       list_command(),     read_command(),       hint_command(),
        solution_command(),    reset_command(),    experiment_command(), grade_command(),
        grade_class_command(), generate_command(), solve_command(),      validate_command(),
        export_command()};
    return table;
}

std::string overview() {
    std::string text =
        "Learn, grade and test the move of 2048.\n\nUsage: kit2048 COMMAND [options]\n\n";
    for (const Command& command : commands()) {
        text += wrapped(command.summary, fmt::format("  {:13}", command.name));
    }
    return text +
           "\nExample: kit2048 learn\n\nSee also: kit2048 COMMAND --help, and kit2048 --version\n";
}

std::string help_for(const Command& command) {
    std::string text = wrapped(command.summary, "") +
                       fmt::format("\nUsage: kit2048 {} {}\n\n", command.name, command.usage);
    for (const Option& option : command.options) {
        text +=
            wrapped(option.help, fmt::format("  {:24}", "--" + option.name + " " + option.value));
    }
    return text + fmt::format("\nExample: kit2048 {} {}\n{}{}", command.name, command.example,
                              command.notes.empty() ? "" : "\n", command.notes);
}

}  // namespace

ExitStatus run_command_line(const std::string& program, std::vector<std::string> words) {
    if (words.empty()) {
        fmt::print(stderr, "{}", overview());
        return bad_usage;
    }
    if (words.front() == "--version") {
        fmt::print("kit2048 {}\n", kit_version());
        return done;
    }
    const bool wants_help =
        std::erase(words, "--help") + std::erase(words, "-h") > 0 || words.front() == "help";
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
    }
    if (words.empty()) {
        fmt::print("{}", overview());
        return done;
    }
    const Command& command = find_named(commands(), &Command::name, "command", words.front());
    if (wants_help) {
        fmt::print("{}", help_for(command));
        return done;
    }
    const Arguments arguments =
        parse_arguments(program, {words.begin() + 1, words.end()}, command.options);
    const bool too_few = arguments.operands.size() < command.fewest_operands;
    if (too_few || arguments.operands.size() > command.most_operands) {
        throw InputError(fmt::format(
            "too {} arguments.\nUsage:   kit2048 {} {}\nExample: kit2048 {} {}",
            too_few ? "few" : "many", command.name, command.usage, command.name, command.example));
    }
    if (!command.may_wait_for_stdin) {
        defer_interrupts();
    }
    return command.run(arguments);
}

}  // namespace kit2048
