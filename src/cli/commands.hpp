#pragma once

#include "cli/arguments.hpp"

namespace kit2048 {

enum ExitStatus { done = 0, not_accepted = 1, bad_usage = 2, own_failure = 3 };

struct Command {
    std::string name;
    Sentence summary;
    Sentence usage;  // What follows the name.
    std::size_t fewest_operands = 0;
    std::size_t most_operands = 0;
    std::vector<Option> options{};
    std::string example;  // What follows the name.
    Sentence notes{};     // The end of its --help.
    // If so, Ctrl-C ends it at once. Other commands get to clean up first.
    bool may_wait_for_stdin = false;
    ExitStatus (*run)(const Arguments&);
};

// Each is defined in the file of its name, and has a row in commands.txt.
Command learn_command();
Command list_command();
Command read_command();
Command hint_command();
Command solution_command();
Command reset_command();
Command run_command();
Command experiment_command();
Command grade_command();
Command grade_class_command();
Command generate_command();
Command solve_command();
Command validate_command();
Command export_command();
Command web_command();

// `words` are those after the program's name. An exception becomes a message and a status.
ExitStatus run_program(const std::vector<Command>& commands, const std::string& program,
                       const std::vector<std::string>& words);

}  // namespace kit2048
