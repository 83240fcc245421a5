#include "diagnose/slips.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "judge/options.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

using Attempts = std::vector<Attempt>;
using Words = std::vector<std::string_view>;

// Whether some answers are wrong, and every wrong one has this excuse.
bool every_wrong_answer(const Attempts& attempts,
                        const std::function<bool(const Attempt&)>& is_excused) {
    const auto is_wrong = [](const Attempt& attempt) {
        return attempt.verdict == Verdict::wrong_answer;
    };
    return std::ranges::any_of(attempts, is_wrong) &&
           std::ranges::all_of(attempts, [&](const Attempt& attempt) {
               return !is_wrong(attempt) || is_excused(attempt);
           });
}

// The first file that the code opens by name.
std::optional<std::string> opened_file(const Contestant& contestant) {
    const std::string code =
        without_comments(contestant.source.text, contestant.language.comments, true);
    for (const std::string_view line : lines_of(code)) {
        for (const char* call : {"open(", "open (", "open_s(", "fstream ", "File(", "Stream(",
                                 "FileReader(", "FileWriter(", "Paths.get(", "Path.of("}) {
            const std::string_view rest = line.substr(std::min(line.find(call), line.size()));
            const Words pieces = split(rest, "\"'");
            if (pieces.size() > 2 && !pieces[1].starts_with("/dev/") && pieces[1].size() > 2) {
                return std::string(pieces[1]);
            }
        }
    }
    return std::nullopt;
}

std::optional<Slip> uses_file(const Contestant& contestant, const Attempts& attempts) {
    const bool ignores_input = std::ranges::all_of(attempts, [&](const Attempt& attempt) {
        return attempt.outcome.out == attempts.front().outcome.out;
    });
    const auto file = ignores_input ? opened_file(contestant) : std::nullopt;
    if (!file) {
        return std::nullopt;
    }
    return Slip{"uses_local_file", "opens the file " + in_quotes(*file),
                "A judge has no such file. Read from standard input and print to standard output: "
                "remove the line that opens " +
                    in_quotes(*file) + "."};
}

bool same_format(const Problem& first, const Problem& second) {
    return first.layout == second.layout && first.moves == second.moves &&
           first.case_label == second.case_label;
}

bool solves(const Contestant& contestant, const Problem& other) {
    Contestant trial{other, contestant.source, contestant.language, contestant.sandbox,
                     contestant.program};
    trial.program.job.limits.milliseconds /= 3;
    return std::ranges::all_of(make_suite(other, default_seed), [&](const Test& test) {
        return test.group == timing_group || !trial.attempt(test).failed();
    });
}

std::optional<Slip> solves_other_problem(const Contestant& contestant, const Attempts& attempts) {
    const auto failures = std::ranges::count_if(attempts, &Attempt::failed);
    for (const Problem& other : problems()) {
        // A program that reads another format fails nearly everything.
        const bool is_likely =
            other.layout == contestant.problem.layout || 2 * failures > std::ssize(attempts);
        if (is_likely && !same_format(other, contestant.problem) && solves(contestant, other)) {
            return Slip{
                "other_problem", "solves " + other.id + ", not " + contestant.problem.id,
                fmt::format("It passes the tests of {0}. Grade it with --problem {0}, or see what "
                            "differs with: kit2048 read {1}",
                            other.id, contestant.problem.id)};
        }
    }
    return std::nullopt;
}

std::optional<Slip> has_wrong_labels(const Contestant& contestant, const Attempts& attempts) {
    const auto boards_are_right = [](const Attempt& attempt) {
        Answer printed;
        for (const std::string_view word : split(attempt.outcome.out)) {
            if (const auto number = to_int(word)) {
                printed.push_back(*number);
            }
        }
        Answer right;
        for (const Answer& answer : attempt.test.answers) {
            right.insert(right.end(), answer.begin(), answer.end());
        }
        return printed == right;
    };
    const Problem& problem = contestant.problem;
    if (problem.case_label.empty() || !every_wrong_answer(attempts, boards_are_right)) {
        return std::nullopt;
    }
    return Slip{
        "case_label", fmt::format("the line \"{}\" is missing or misspelt", problem.case_label),
        fmt::format("The boards are right. Before each one, print exactly \"{}\" on a line, "
                    "where x counts the cases from 1.",
                    problem.case_label)};
}

// Whether the right lines are all there, in order, among others.
bool has_right_lines(std::string_view output, std::string_view expected) {
    const Words lines = lines_of(expected);
    auto wanted = lines.begin();
    for (const std::string_view line : lines_of(output)) {
        wanted += wanted != lines.end() && split(line) == split(*wanted) ? 1 : 0;
    }
    return wanted == lines.end();
}

std::optional<Slip> has_debug_prints(const Contestant& contestant, const Attempts& attempts) {
    const auto surrounds_right_answer = [&](const Attempt& attempt) {
        const std::string expected = expected_output(contestant.problem, attempt.test);
        const Words right = split(expected);
        const Words printed = split(attempt.outcome.out);
        return printed.size() > right.size() &&
               (std::equal(right.rbegin(), right.rend(), printed.rbegin()) ||
                std::equal(right.begin(), right.end(), printed.begin()) ||
                has_right_lines(attempt.outcome.out, expected));
    };
    if (!every_wrong_answer(attempts, surrounds_right_answer)) {
        return std::nullopt;
    }
    return Slip{
        "debug_prints", "prints more than the answer",
        "The right answer is there, but a judge reads all that is printed. Remove the debug "
        "prints and prompts, or send them to standard error."};
}

std::optional<Slip> prints_nothing(const Contestant& /*contestant*/, const Attempts& attempts) {
    const bool is_silent = std::ranges::all_of(attempts, [](const Attempt& attempt) {
        return attempt.outcome.succeeded() && split(attempt.outcome.out).empty();
    });
    return is_silent ? std::optional(
                           Slip{"no_output", "prints nothing",
                                "The program ends without printing an answer, whatever the input."})
                     : std::nullopt;
}

}  // namespace

std::optional<Slip> find_slip(const Contestant& contestant, const Attempts& attempts) {
    if (auto slip = uses_file(contestant, attempts)) {
        return slip;
    }
    if (std::ranges::find_if(attempts, &Attempt::failed)->verdict == Verdict::time_limit) {
        return std::nullopt;  // Trying other problems would only wait for it again.
    }
    for (const auto find :
         {prints_nothing, has_debug_prints, solves_other_problem, has_wrong_labels}) {
        if (auto slip = find(contestant, attempts)) {
            return slip;
        }
    }
    return std::nullopt;
}

}  // namespace kit2048
