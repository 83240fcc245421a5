#include "reference/problems/validate.hpp"

#include <fstream>
#include <iostream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "system/files.hpp"

namespace kit2048 {
namespace {

ExitStatus validate_file(const Problem& problem, const std::string& path) {
    const bool is_stdin = path == "-";
    std::ifstream file(path, std::ios::binary);
    if (!is_stdin && (!file || fs::is_directory(path))) {
        throw_file_error(FileAction::read, path, file ? EISDIR : errno);
    }
    const std::string name = is_stdin ? "stdin" : printable(path);
    const auto violation = violation_in(problem, is_stdin ? std::cin : file);
    print_line(violation ? say("{file}, {violation}", {{"file", name}, {"violation", *violation}})
                         : say("{file}: valid", {{"file", name}}));
    return violation ? not_accepted : done;
}

ExitStatus validate(const Arguments& arguments) {
    const Problem& problem = chosen_problem(arguments);
    ExitStatus status = done;
    for (const std::string& path : arguments.operands) {
        try {
            status = std::max(status, validate_file(problem, path));
        } catch (const InputError& error) {  // The other files are still checked.
            fmt::print(stderr, "{}", printable(notice_line(error.sentence())));
            status = bad_usage;
        }
    }
    return status;
}

}  // namespace

Command validate_command() {
    return {.name = "validate",
            .summary = say("Hold inputs strictly to the judge's format and limits."),
            .usage = say("--problem ID FILE..."),
            .fewest_operands = 1,
            .most_operands = SIZE_MAX,
            .options = {problem_option()},
            .example = "--problem boj12100 cases/*.in",
            .may_wait_for_stdin = true,
            .run = validate};
}

}  // namespace kit2048
