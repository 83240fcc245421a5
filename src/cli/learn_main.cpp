#include "cli/commands.hpp"

int main(int argc, char** argv) {
    return kit2048::run_program(kit2048::course_commands(), argv[0], {argv + 1, argv + argc});
}
