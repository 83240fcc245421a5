#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace kit2048;
    std::vector<Command> commands = course_commands();
    commands.insert(commands.end(),
                    {web_command(), grade_command(), grade_class_command(), generate_command(),
                     solve_command(), validate_command(), export_command()});
    return run_program(commands, argv[0], {argv + 1, argv + argc});
}
