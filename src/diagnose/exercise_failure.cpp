#include "diagnose/exercise_failure.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/findings.hpp"
#include "diagnose/illustrate.hpp"
#include "diagnose/naming.hpp"
#include "generator/shrink.hpp"
#include "reference/problems/write.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// The cases start small, so few steps are needed; and each takes a process with sanitizers.
constexpr int most_shrink_runs = 40;

Observation observe_alone(const Check& check, const Trial& trial, const Case& item) {
    const Replies replies = check.driver.call({{trial.function, item}});
    return {item, trial.right(item),
            replies.answers.empty() ? std::nullopt : std::optional(replies.answers.front())};
}

bool has_form(Form form, const Case& item) {
    return form == Form::move || (item.direction == Direction::left &&
                                  (form != Form::line || item == line_case(line_in(item))));
}

Observation shrunk(const Check& check, const Trial& trial, const Observation& failure) {
    const Problem any_board{
        .id = "", .title = "", .layout = Layout::one_move, .moves = failure.item.moves};
    int time_outs = 0;
    const auto still_fails = [&](const Input& input) {
        if (!has_form(check.form, input.front()) || time_outs > 0) {
            return false;
        }
        const Replies replies = check.driver.call({{trial.function, input.front()}});
        time_outs += replies.outcome.ending == Ending::time_limit ? 1 : 0;
        const bool answered = !replies.answers.empty();
        return time_outs == 0 && answered == failure.actual.has_value() &&
               (!answered || replies.answers.front() != trial.right(input.front()));
    };
    return observe_alone(
        check, trial, shrink(any_board, {{failure.item}}, still_fails, most_shrink_runs).front());
}

Counterexample counterexample_of(Form form, const Observation& seen) {
    const int width = seen.item.board.size();
    Counterexample example{case_text(form, seen.item), numbers_text(seen.expected, width),
                           excerpt(numbers_text(seen.actual.value_or(Answer()), width), 8000)};
    if (form == Form::line) {
        example.pictures = {{"given", {line_in(seen.item)}}, {"right", {seen.expected}}};
        if (seen.actual && seen.actual->size() <= seen.expected.size() + 20) {
            example.pictures.push_back(
                marked_against({"yours", {*seen.actual}}, example.pictures.back()));
        }
    } else if (form == Form::search) {
        illustrate(example, seen, counted(seen.item.moves.value(), "move"));
    } else {
        illustrate(example, seen, form == Form::move ? "move " + name_of(seen.item.direction) : "");
    }
    return example;
}

// The catalogue's mistakes move boards, so a line is compared as the top row of one.
Observation as_move(Observation seen) {
    const std::size_t missing = seen.item.board.cells().size() - seen.expected.size();
    seen.expected.resize(seen.expected.size() + missing);
    if (seen.actual) {
        seen.actual->resize(seen.actual->size() + missing);
    }
    return seen;
}

void diagnose_turn(Result& result, const std::vector<Observation>& observations) {
    constexpr std::array<const char*, orientation_count> effects{
        "does not change the board",
        "",
        "makes half a turn",
        "turns anticlockwise",
        "mirrors left and right",
        "mirrors in the rising diagonal",
        "mirrors top and bottom",
        "swaps rows and columns, which mirrors in the falling diagonal"};
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        if (std::ranges::all_of(observations, [&](const Observation& seen) {
                return seen.actual == oriented(seen.item.board, orientation).cells();
            })) {
            result.findings.push_back(fmt::format(
                "It {}. In a clockwise turn, the top row becomes the right-hand column.",
                effects.at(orientation)));
        }
    }
    if (std::ranges::any_of(observations, [](const Observation& seen) {
            return seen.actual && !std::ranges::is_permutation(*seen.actual, seen.expected);
        })) {
        result.findings.emplace_back(
            "Some tiles are lost. Read from one board, write to another, and give every cell a "
            "place of its own. See chapter 3, \"Turning in place\".");
    }
}

void diagnose(Check& check, const Trial& trial, std::vector<Observation>& observations,
              const Observation& example) {
    const Mistake* mistake = nullptr;
    if (check.form == Form::board) {
        diagnose_turn(check.result, observations);
    } else if (check.form == Form::line) {
        std::ranges::transform(observations, observations.begin(), as_move);
        mistake = identify_mistake(
            observations,
            [&](const Case& item) {
                return as_move(observe_alone(check, trial, line_case(line_in(item))));
            },
            [](const Mistake& candidate) { return candidate.chapter == 1; });
    } else {
        const Probe probe = [&](const Case& item) { return observe_alone(check, trial, item); };
        check.result.findings = find_patterns(observations, example, probe);
        mistake = identify_mistake(observations, probe);
    }
    if (mistake != nullptr) {
        name_mistake(check.result, *mistake);
    }
}

void show_wrong_answer(Check& check, const Trial& trial, const Observation& example) {
    Result& result = check.result;
    result.verdict = Verdict::wrong_answer;
    result.headline =
        check.form == Form::search ? trial.function + " gives a wrong answer" : "wrong answer";
    result.counterexample = counterexample_of(check.form, example);
    result.prints = prints_of(check.driver.call({{trial.function, example.item}}).outcome);
    if (example.actual->size() != example.expected.size()) {
        result.headline =
            check.form == Form::line ? "the line changed its length" : "the board changed its size";
        result.explanation =
            fmt::format("It has {} where it should have {}. Gaps are cells too: they hold 0.",
                        counted(std::ssize(*example.actual), "cell"), example.expected.size());
    }
}

}  // namespace

void explain_trial(Check& check, const Trial& trial, std::vector<Observation> observations,
                   const Outcome& outcome) {
    const Observation first = *std::ranges::find_if(observations, &Observation::failed);
    const bool broke_limit = !first.actual && !outcome.succeeded() &&
                             verdict_of_failure(outcome) != Verdict::runtime_error;
    Observation example = broke_limit || check.own_case ? first : shrunk(check, trial, first);
    const bool fails_alone = example.failed();
    example = fails_alone ? example : first;

    if (example.actual) {
        show_wrong_answer(check, trial, example);
    } else {
        explain_early_end(check, {trial.function, example.item}, outcome);
        check.result.counterexample = counterexample_of(check.form, example);
    }
    if (!fails_alone) {
        check.result.findings.emplace_back(state_not_reset);
    } else if (example.actual && !check.own_case) {
        diagnose(check, trial, observations, example);
    }
}

void explain_early_end(Check& check, const Call& call, const Outcome& outcome) {
    Result& result = check.result;
    Outcome alone = outcome;
    if (outcome.ending == Ending::exited || outcome.ending == Ending::signalled) {
        const Replies replies = check.driver.call({call}, true);
        alone = replies.answers.empty() ? replies.outcome : outcome;
    }
    result.verdict = alone.succeeded() ? Verdict::runtime_error : verdict_of_failure(alone);
    result.timed_out = result.verdict == Verdict::time_limit;
    result.headline = alone.succeeded() ? "ended the program instead of returning"
                                        : failure_headline(alone, check.driver.program.job.limits);
    if (result.timed_out) {
        result.explanation =
            "Look for a loop or a recursion that, on this input, gets no nearer to its end.";
    }
    result.details = crash_details(alone, check.driver.program, check.driver.source);
    result.prints = excerpt(alone.out, 600);
    result.counterexample = Counterexample{case_text(check.form, call.item), "", ""};
}

std::string prints_of(const Outcome& outcome) {
    constexpr std::size_t most_lines = 12;
    std::string start;
    const std::string all = excerpt(outcome.out + outcome.err, 1000);
    const auto lines = lines_of(all);
    for (std::size_t i = 0; i < lines.size() && i <= most_lines; ++i) {
        start.append(i < most_lines ? lines[i] : "…").append("\n");
    }
    return start;
}

}  // namespace kit2048
