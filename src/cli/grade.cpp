#include <algorithm>

#include <fmt/core.h>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/shared_options.hpp"
#include "diagnose/grading.hpp"
#include "report/gradescope.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "system/archive.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

struct Format {
    std::string name;
    std::string (*render)(const std::vector<Marked>&);
};

const std::vector<Format>& formats() {
    static const std::vector<Format> table{
        {"text",
         [](const std::vector<Marked>& parts) {
             return text_report(parts, stdout_takes_colour());
         }},
        {"json", [](const std::vector<Marked>& parts) { return json_text(json_of(parts)); }},
        {"gradescope", gradescope_report}};
    return table;
}

const Exercise& exercise_in(const Source& source) {
    try {
        return find_exercise(source.name);
    } catch (const InputError& error) {
        const std::string stem = fs::path(source.name).stem();
        const bool names_problem = std::ranges::count(problems(), stem, &Problem::id) > 0;
        throw InputError(
            joined({error.sentence(),
                    say("For a whole program, name its problem: --problem {problem}, say.",
                        {{"problem", names_problem ? stem : "boj12100"}})},
                   "\n"));
    }
}

std::vector<Marked> grade_path(const fs::path& path, const Assignment& assignment,
                               const GradeOptions& options) {
    if (std::error_code error; fs::is_directory(path, error) || is_archive_name(path)) {
        if (options.input && assignment.problem == nullptr) {
            throw InputError(say("--input needs one exercise, not a whole workspace"));
        }
        return grade_submission(read_submission(entries_under(path), options.cancellation),
                                assignment, options);
    }
    const Source source = read_source(path);
    return {{assignment.problem != nullptr ? grade_program(source, *assignment.problem, options)
                                           : grade_exercise(source, exercise_in(source), options)}};
}

std::string repeating_command(Arguments arguments, Seed seed) {
    arguments.values["seed"] = std::to_string(seed);
    arguments.values.erase("format");
    std::string command =
        shell_word(arguments.program) + " grade " + shell_word(arguments.operands.front());
    for (const auto& [name, value] : arguments.values) {
        command += " --" + name + (value.empty() ? "" : " " + shell_word(value));
    }
    return printable(command);
}

ExitStatus grade(const Arguments& arguments) {
    const Format& format = find_named(formats(), &Format::name, phrase("format"),
                                      arguments.text("format").value_or("text"));
    const Assignment assignment = chosen_assignment(arguments);
    GradeOptions options = grading_options(arguments);
    options.sanitize = arguments.has("sanitize");
    if (const auto path = arguments.text("input")) {
        options.input = {*path, read_file(*path)};
    }
    options.isolation = isolation_with_notice();

    std::vector<Marked> parts = grade_path(arguments.operands.front(), assignment, options);
    for (Marked& part : parts) {
        part.result.repeat = repeating_command(arguments, options.seed);
    }
    fmt::print("{}", format.render(parts));
    return overall(parts).verdict == Verdict::accepted ? done : not_accepted;
}

}  // namespace

Command grade_command() {
    return {.name = "grade",
            .summary =
                say("Grade a program, an exercise or a whole workspace, and explain what fails."),
            .usage = say("FILE|FOLDER [--problem ID] [options]"),
            .fewest_operands = 1,
            .most_operands = 1,
            .options = with_grading_options(
                {problem_option(),
                 {"input", "FILE", say("run this case of yours in place of the kit's")},
                 {"format", "FORMAT", say("text, json or gradescope")},
                 {"sanitize", "",
                  say("also look for undefined behaviour in a C or C++ program that passes")}}),
            .example = "main.cpp --problem boj12100",
            .notes = say("With --problem, FILE is a whole program in {language}. Without it,\n"
                         "FILE is an exercise, known by its name, and FOLDER is a workspace.",
                         {{"language", any_language()}}),
            .run = grade};
}

}  // namespace kit2048
