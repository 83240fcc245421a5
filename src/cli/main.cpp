#include <cstdio>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/signals.hpp"
#include "system/descriptor.hpp"
#include "system/system_call.hpp"

namespace kit2048 {
namespace {

ExitStatus report(const std::exception& error, ExitStatus status) {
    die_if_interrupted();
    write_all(STDERR_FILENO, printable(notice_line(sentence_of(error))));
    return status;
}

}  // namespace
}  // namespace kit2048

int main(int argc, char** argv) {
    using namespace kit2048;
    try {
        const ExitStatus status = run_command_line(argv[0], {argv + 1, argv + argc});
        require_success(std::fflush(stdout), phrase("cannot write the output: {cause}"));
        die_if_interrupted();
        return status;
    } catch (const InputError& error) {
        return report(error, bad_usage);
    } catch (const std::exception& error) {
        return report(error, own_failure);
    }
}
