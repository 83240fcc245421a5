#include <cstdio>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/signals.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {
namespace {

ExitStatus report(const std::exception& error, ExitStatus status) {
    die_if_interrupted();
    write_all(STDERR_FILENO, "kit2048: " + printable(error.what()) + '\n');
    return status;
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    using namespace kit2048;
    try {
        const ExitStatus status = run_command_line(argv[0], {argv + 1, argv + argc});
        checked(std::fflush(stdout), "write the output");
        die_if_interrupted();
        return status;
    } catch (const InputError& error) {
        return report(error, bad_usage);
    } catch (const std::exception& error) {
        return report(error, own_failure);
    }
}
