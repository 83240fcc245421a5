#include "base/input_error.hpp"
#include "base/names.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "cli/shared_options.hpp"
#include "export/gradescope.hpp"
#include "export/kattis.hpp"

namespace kit2048 {
namespace {

void export_kattis(const Arguments& arguments, const fs::path& out) {
    if (arguments.has("time-limit") || arguments.has("memory-limit")) {
        throw InputError(
            say("the limits are for gradescope; a Kattis package has its own in problem.yaml"));
    }
    const std::vector<PackedFile> files = kattis_package(
        find_problem(arguments.required("problem")), grading_options(arguments).seed);
    for (const PackedFile& file : files) {
        refuse_to_overwrite(arguments, out / file.path);
    }
    for (const PackedFile& file : files) {
        write_file(out / file.path, file.bytes, file.mode);
    }
    if (fs::canonical(out).filename().string().find_first_not_of(
            "abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
        print_notice(say("before you upload it, give the folder a name of only a-z and 0-9."));
    }
}

void export_gradescope(const Arguments& arguments, const fs::path& out) {
    // Both throw now for a value that the autograder would refuse later.
    chosen_assignment(arguments);
    grading_options(arguments);

    std::vector<std::string> options{"--seed",
                                     arguments.text("seed").value_or(std::to_string(default_seed))};
    for (const std::string name : {"problem", "time-limit", "memory-limit"}) {
        if (arguments.has(name)) {
            options.insert(options.end(), {"--" + name, arguments.required(name)});
        }
    }
    refuse_to_overwrite(arguments, out);
    write_file(out, zip_of(gradescope_autograder(options)));
}

ExitStatus export_to(const Arguments& arguments) {
    const std::string& system = arguments.operands.front();
    if (system != "kattis" && system != "gradescope") {
        throw_unknown(phrase("export"), system, {"kattis", "gradescope"});
    }
    const fs::path out = arguments.required("out");
    (system == "kattis" ? export_kattis : export_gradescope)(arguments, out);
    print_line(say("Wrote {path}", {{"path", out.string()}}));
    return done;
}

}  // namespace

Command export_command() {
    return {.name = "export",
            .summary = say("Write a Kattis problem package, or a Gradescope autograder."),
            .usage = say("kattis|gradescope [--problem ID] --out PATH [options]"),
            .fewest_operands = 1,
            .most_operands = 1,
            .options = with_grading_options(
                {problem_option(),
                 {"out", "PATH", say("a folder for kattis, a zip for gradescope")},
                 {"force", "", say("replace files that are there")}}),
            .example = "gradescope --problem boj12100 --seed 8351 --out autograder.zip",
            .notes = say("Without --problem, the autograder grades the course's exercises."),
            .run = export_to};
}

}  // namespace kit2048
