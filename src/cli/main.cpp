#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace kit2048;
    // The build lists this program's commands, from commands.txt.
    return run_program({KIT2048_COMMANDS}, argv[0], {argv + 1, argv + argc});
}
