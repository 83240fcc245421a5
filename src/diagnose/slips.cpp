#include "diagnose/slips.hpp"

#include <algorithm>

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
    const Language& language = *contestant.program.language;
    const std::string code =
        without_comments(contestant.program.files.front().source.text, language.syntax, true);
    for (const std::string_view line : lines_of(code)) {
        for (const std::string& call : language.file_openers) {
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
    const std::vector<Argument> named{{"file", in_quotes(*file)}};
    return Slip{
        "uses_local_file", say("opens the file {file}", named),
        say("A judge has no such file. Read from standard input and print to standard output: "
            "remove the line that opens {file}.",
            named)};
}

bool same_format(const Problem& first, const Problem& second) {
    return first.layout == second.layout && first.moves == second.moves &&
           first.case_label == second.case_label;
}

bool solves(const Contestant& contestant, const Problem& other) {
    Contestant trial{other, contestant.sandbox, contestant.program};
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
            const std::vector<Argument> ids{{"other", other.id}, {"asked", contestant.problem.id}};
            return Slip{
                "other_problem", say("solves {other}, not {asked}", ids),
                say("It passes the tests of {other}. Grade it with --problem {other}, or see what "
                    "differs with: kit2048 read {asked}",
                    ids)};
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
    const std::vector<Argument> label{{"label", problem.case_label}};
    return Slip{"case_label", say("the line \"{label}\" is missing or misspelt", label),
                say("The boards are right. Before each one, print exactly \"{label}\" on a line, "
                    "where x counts the cases from 1.",
                    label)};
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
        "debug_prints", say("prints more than the answer"),
        say("The right answer is there, but a judge reads all that is printed. Remove the debug "
            "prints and prompts, or send them to standard error.")};
}

std::optional<Slip> prints_nothing(const Contestant& /*contestant*/, const Attempts& attempts) {
    const bool is_silent = std::ranges::all_of(attempts, [](const Attempt& attempt) {
        return attempt.outcome.succeeded() && split(attempt.outcome.out).empty();
    });
    return is_silent ? std::optional(Slip{
                           "no_output", say("prints nothing"),
                           say("The program ends without printing an answer, whatever the input.")})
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
