#include "diagnose/slips.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/held_back_output.hpp"
#include "diagnose/local_file.hpp"
#include "diagnose/stray_lines.hpp"
#include "judge/options.hpp"
#include "reference/problems/sample.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

using Attempts = std::vector<Attempt>;
using Words = std::vector<std::string_view>;

bool same_input(const Problem& first, const Problem& second) {
    return first.input == second.input && first.cases.has_value() == second.cases.has_value();
}

bool same_format(const Problem& first, const Problem& second) {
    return same_input(first, second) && first.directions == second.directions &&
           first.search == second.search && first.output == second.output;
}

bool is_a_variant_of(const Problem& asked, const Problem& other) {
    const bool has_own_depth =
        !asked.path.empty() && asked.search && other.search && asked.search != other.search;
    return other.game() == Game() && (asked.game() != Game() || asked.solution || has_own_depth);
}

bool solves(const Contestant& contestant, const Problem& other) {
    Contestant trial{other, contestant.sandbox, contestant.program, contestant.leniency};
    trial.program.job.limits.milliseconds /= 3;
    // A slow program would keep everyone waiting, and for a mere guess.
    int milliseconds_left = contestant.program.job.limits.milliseconds / 2;
    if (trial.attempt_quickly(answered(other, "", sample_of(other))).failed()) {
        return false;  // This saves making its suite.
    }
    return std::ranges::all_of(make_suite(other, default_seed), [&](const Test& test) {
        if (test.group == timing_group) {
            return true;
        }
        const Attempt attempt = trial.attempt_quickly(test);
        milliseconds_left -= attempt.outcome.milliseconds;
        return !attempt.failed() && milliseconds_left > 0;
    });
}

std::optional<Slip> solves_other_problem(const Contestant& contestant, const Attempts& attempts) {
    const auto failures = std::ranges::count_if(attempts, &Attempt::failed);
    for (const Problem& other : problems()) {
        // A program that reads another format passes only by luck.
        const bool is_likely =
            same_input(other, contestant.problem) || 5 * failures > std::ssize(attempts);
        if (is_likely && !same_format(other, contestant.problem) && solves(contestant, other)) {
            const std::vector<Argument> ids{{"other", other.id},
                                            {"asked", contestant.problem.argument()}};
            return Slip{
                "other_problem",
                say(is_a_variant_of(contestant.problem, other)
                        ? phrase("plays by the usual rules: it solves {other}, not {asked}")
                        : phrase("solves {other}, not {asked}"),
                    ids),
                say("It passes the tests of {other}. Grade it with --problem {other}, or see what "
                    "differs with: kit2048 read {asked}",
                    ids)};
        }
    }
    return std::nullopt;
}

// With fewer passes, the numbers that it finds in any form may be no answers at all.
bool finds_the_answers(const Problem& problem, const Attempts& attempts) {
    const auto passes = std::ranges::count_if(attempts, [&](const Attempt& attempt) {
        return read_answers(problem, attempt.test.input, attempt.outcome.out, Reading::any_form) ==
               attempt.test.answers;
    });
    return 4 * passes >= std::ssize(attempts);
}

// Whether each case's label starts a line, whatever else is printed.
bool has_every_label(const Problem& problem, const Attempt& attempt) {
    const Lines lines = lines_of(attempt.outcome.out);
    for (int number = 1; number <= std::ssize(attempt.test.input); ++number) {
        const std::string label = label_of(problem, std::to_string(number));
        const Words wanted = split(label);
        if (std::ranges::none_of(lines, [&](std::string_view line) {
                return std::ranges::mismatch(wanted, split(line)).in1 == wanted.end();
            })) {
            return false;
        }
    }
    return true;
}

// It prints as many numbers as it should, but with other labels, or as lists.
std::optional<Slip> has_wrong_form(const Contestant& contestant, const Attempts& attempts) {
    const Problem& problem = contestant.problem;
    const Attempt& first = *std::ranges::find_if(attempts, &Attempt::failed);
    const std::string& output = first.outcome.out;
    if (contestant.leniency.reading != Reading::exact || !first.outcome.succeeded() ||
        !read_answers(problem, first.test.input, output, Reading::any_form)) {
        return std::nullopt;
    }
    const bool prints_lists = std::ranges::any_of(split(output, "\n"), [&](std::string_view line) {
        return line.find_first_of(list_marks) != std::string_view::npos &&
               std::ranges::all_of(split(line, " \t\r" + std::string(list_marks)),
                                   [](std::string_view word) { return to_int(word).has_value(); });
    });
    const Sentence list_advice =
        prints_lists ? say("Print the numbers alone, with a space between them. A list that is "
                           "printed whole brings its brackets and commas with it.")
                     : Sentence();
    const std::vector<Argument> label{{"label", label_of(problem, "x")}};
    std::optional<Slip> slip;
    if (!has_every_label(problem, first)) {
        slip.emplace(
            Slip{"case_label", say("the label \"{label}\" is missing or misspelt", label),
                 joined({say("Start each answer with exactly \"{label}\".", label),
                         problem.asks(Datum::case_number) ? say("There, x counts the cases from 1.")
                                                          : Sentence(),
                         list_advice})});
    } else if (prints_lists) {
        slip.emplace(
            Slip{"punctuation", say("prints brackets or commas with its numbers"), list_advice});
    }
    if (slip && finds_the_answers(problem, attempts)) {
        slip->beneath.emplace(contestant).leniency.reading = Reading::any_form;
    }
    return slip;
}

std::optional<Slip> has_bad_exit_status(const Contestant& contestant, const Attempts& attempts) {
    const Outcome& first = std::ranges::find_if(attempts, &Attempt::failed)->outcome;
    if (!has_only_bad_status(first, contestant.program) || split(first.out).empty()) {
        return std::nullopt;
    }
    Slip slip{"exit_status", say("ended with exit status {status}", {{"status", first.code}}),
              say("A judge takes any exit status but 0 for a crash. End the program with 0."),
              contestant};
    slip.beneath->leniency.ignores_exit_status = true;
    return slip;
}

// It fails for want of a key if it ends well once keys are pressed.
std::optional<Slip> waits_for_key(const Contestant& contestant, const Attempts& attempts) {
    const Attempt& first = *std::ranges::find_if(attempts, &Attempt::failed);
    const auto has_answer = [&](const Attempt& attempt) {
        return split(attempt.outcome.out).size() >=
               split(expected_output(contestant.problem, first.test)).size();
    };
    // A program that is stopped loses what it has printed but not flushed.
    const bool hangs = first.verdict == Verdict::time_limit;
    const bool crashes_after_answer = first.verdict == Verdict::runtime_error && has_answer(first);
    if (contestant.leniency.presses_keys || !(hangs || crashes_after_answer)) {
        return std::nullopt;
    }
    Contestant with_keys = contestant;
    with_keys.leniency.presses_keys = true;
    Contestant trial = with_keys;
    trial.program.job.limits.milliseconds /= hangs ? 3 : 1;  // Luck must not explain it.
    const Attempt again = trial.attempt(first.test);
    if (!again.outcome.succeeded() || !has_answer(again) ||
        (!hangs && contestant.attempt(first.test).outcome.succeeded())) {
        return std::nullopt;
    }
    return Slip{"waits_for_key", say("waits for a key after its input has ended"),
                say("Nobody presses a key at a judge, so a pause crashes or never ends. Remove the "
                    "read that waits, such as a last input(), nextLine() or loop on getchar()."),
                with_keys};
}

std::optional<Slip> prints_nothing(const Contestant& /*contestant*/, const Attempts& attempts) {
    const auto has_ended = [](const Attempt& attempt) { return attempt.outcome.succeeded(); };
    const bool is_silent = std::ranges::any_of(attempts, has_ended) &&
                           std::ranges::all_of(attempts, [](const Attempt& attempt) {
                               return split(attempt.outcome.out).empty();
                           });
    return is_silent ? std::optional(Slip{"no_output", say("prints nothing"),
                                          say("Whatever the input, it printed no answer.")})
                     : std::nullopt;
}

std::optional<Slip> reads_nothing(const Contestant& contestant, const Attempts& attempts) {
    const Language& language = *contestant.program.language;
    const auto reads = [&](const ProgramFile& file) {
        const std::string code = without_comments(file.source.text, language.syntax, false);
        return std::ranges::any_of(
            split(code, " \t\n()[]{}<>.,;:=&*!#"),
            [&](std::string_view word) { return language.bench->reading_words.contains(word); });
    };
    const bool is_constant = std::ranges::all_of(attempts, [&](const Attempt& attempt) {
        return attempt.outcome.succeeded() && attempt.outcome.out == attempts.front().outcome.out;
    });
    return is_constant && !language.bench->reading_words.empty() &&
                   std::ranges::none_of(contestant.program.files, reads)
               ? std::optional(
                     Slip{"no_input", say("never reads its input"),
                          say("It prints the same for every input, and nothing in it reads "
                              "{stdin}.",
                              {{"stdin", language.standard_input}})})
               : std::nullopt;
}

}  // namespace

std::optional<Slip> find_slip(const Contestant& contestant, const Attempts& attempts) {
    if (auto slip = uses_local_file(contestant, attempts)) {
        return slip;
    }
    if (auto slip = waits_for_key(contestant, attempts)) {
        return slip;
    }
    if (std::ranges::find_if(attempts, &Attempt::failed)->verdict == Verdict::time_limit) {
        return std::nullopt;  // Trying other problems would only wait for it again.
    }
    for (const auto find :
         {holds_back_output, prints_nothing, reads_nothing, has_bad_exit_status,
          solves_other_problem, expects_case_count, has_wrong_form, has_debug_prints}) {
        if (auto slip = find(contestant, attempts)) {
            return slip;
        }
    }
    return std::nullopt;
}

}  // namespace kit2048
