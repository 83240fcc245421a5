#include "classroom/grade_class.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sched.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/roster.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_options.hpp"

namespace kit2048 {
namespace {

int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

// The results and the roster may lie among the submissions, and are nobody's work.
void leave_out(std::vector<Entry>& entries, const fs::path& download, const fs::path& own) {
    const Entry inside = entry_named(fs::weakly_canonical(fs::absolute(own))
                                         .lexically_relative(fs::canonical(download))
                                         .string());
    if (inside.path == std::vector<std::string>{"."} && inside.refusal.empty()) {
        throw InputError("--out must not be the folder of the submissions itself");
    }
    std::erase_if(entries, [&](const Entry& entry) {
        return inside.refusal.empty() &&
               std::ranges::mismatch(inside.path, entry.path).in1 == inside.path.end();
    });
}

Class read_class(const Arguments& arguments) {
    const fs::path download = arguments.operands.front();
    std::vector<Entry> entries = entries_under(download);
    for (const char* option : {"out", "roster"}) {
        if (arguments.has(option)) {
            leave_out(entries, download, arguments.required(option));
        }
    }
    Class found = find_students(std::move(entries));
    if (const auto roster = arguments.text("roster")) {
        add_absent(found.students, read_roster(read_file(*roster, 16 << 20), *roster));
    }
    if (found.students.empty()) {
        throw InputError(download.string() + " holds no submissions");
    }
    return found;
}

ClassOutcome grade_with_progress(const Class& found, ClassOptions options) {
    ProgressBar bar;
    options.on_progress = [&](int finished, int total) { bar.show(finished, total); };
    return grade_class(found.students, options);
}

ExitStatus grade_all(const Arguments& arguments) {
    ClassOptions options{chosen_assignment(arguments), grading_options(arguments),
                         arguments.required("out"),
                         arguments.number("jobs", 1, 256).value_or(usable_cores())};
    const Class found = read_class(arguments);
    options.grading.isolation =
        arguments.has("no-sandbox") ? Isolation::limits_only : best_isolation();
    if (options.grading.isolation != Isolation::bubblewrap && !arguments.has("no-sandbox")) {
        throw std::runtime_error(
            "bubblewrap cannot run here, and without it a submission can reach your files. Install "
            "the package bubblewrap, or pass --no-sandbox.");
    }
    fmt::print(stderr, "Found {}, in the {} layout.\n",
               counted(std::ssize(found.students), "student"), in_words(say(found.layout->name)));

    const ClassOutcome outcome = grade_with_progress(found, options);
    const std::vector<Row>& rows = outcome.summary.rows;
    fmt::print("{}, {} accepted. Graded {} now; {} were up to date.\nReport: {}\nGrades: {}\n",
               counted(std::ssize(rows), "student"),
               std::ranges::count(rows, std::optional(Verdict::accepted), &Row::verdict),
               outcome.graded - std::ssize(outcome.failures), std::ssize(rows) - outcome.graded,
               (options.out / "index.html").string(), (options.out / "grades.csv").string());
    for (const auto& [student, cause] : outcome.failures) {
        fmt::print(stderr, "kit2048: could not grade {}: {}\n", student, in_words(cause));
    }
    return outcome.failures.empty() ? done : own_failure;
}

}  // namespace

Command grade_class_command() {
    return {.name = "grade-class",
            .summary = "Grade a folder or a zip of submissions, and report them by mistake.",
            .usage = "FOLDER|ZIP [--problem ID] --out DIR [options]",
            .fewest_operands = 1,
            .most_operands = 1,
            .options = with_grading_options(
                {problem_option(),
                 {"out", "DIR", "where the results go; running again resumes"},
                 {"roster", "CSV", "gives a row to those who sent nothing"},
                 {"jobs", "N", "submissions at a time; all cores unless given"},
                 {"no-sandbox", "", "run without bubblewrap, if you trust every submission"}}),
            .example = "submissions.zip --problem boj12100 --out results --seed 8351",
            .notes = "Without --problem, each submission is a set of the course's exercises.\n",
            .run = grade_all};
}

}  // namespace kit2048
