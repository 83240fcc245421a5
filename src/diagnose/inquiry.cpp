#include "diagnose/inquiry.hpp"

#include <algorithm>

#include "diagnose/findings.hpp"
#include "diagnose/naming.hpp"
#include "generator/shrink.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"

namespace kit2048 {
namespace {

constexpr int most_shrink_milliseconds = 1500;

// The catalogue's mistakes move whole boards, so a line's answer gets the empty rows below it.
Observation as_move(Observation seen) {
    const std::size_t missing = seen.item.board.cells().size() - seen.expected.size();
    seen.expected.resize(seen.expected.size() + missing);
    if (seen.actual) {
        seen.actual->resize(seen.actual->size() + missing);
    }
    return seen;
}

// Whether those answers are all what the problem's keys give. Without a solution, the expected are.
bool are_by_rules(const Problem& problem, const std::vector<Observation>& observations,
                  auto Observation::* answer) {
    return !problem.solution || std::ranges::all_of(observations, [&](const Observation& seen) {
        return seen.*answer == answer_by_rules(problem, seen.item);
    });
}

}  // namespace

void Inquiry::note(const Attempt& attempt) {
    if (attempt.verdict == Verdict::time_limit) {
        return;  // It says nothing of what the answer would have been.
    }
    std::ranges::copy(attempt.observations, std::back_inserter(observations));
    all_readable = all_readable && !attempt.observations.empty();
}

std::optional<Attempt> Inquiry::shrunk(std::vector<Input> failures, Verdict verdict,
                                       int most_runs) {
    int milliseconds = 0;
    const auto still_fails = [&](const Input& input) {
        if (milliseconds >= most_shrink_milliseconds ||
            subject.form.narrow(input.front()) != input.front()) {
            return false;
        }
        const Attempt attempt = subject.attempt_quickly(input);
        const bool timed_out = attempt.verdict == Verdict::time_limit;
        milliseconds += timed_out ? most_shrink_milliseconds : attempt.outcome.milliseconds;
        note(attempt);
        return attempt.verdict == verdict;
    };
    // Where each run is slow to start, the time would go on dropping an input's other cases.
    const auto smallest = std::ranges::min_element(observations, {}, [](const Observation& seen) {
        return std::tuple(!seen.failed(), seen.item.board.cells().size(),
                          tiles_of(seen.item.board.cells()).size());
    });
    if (std::ranges::all_of(failures, [](const Input& input) { return input.size() > 1; }) &&
        smallest != observations.end()) {
        if (const Input alone{smallest->item};
            is_legal(subject.problem, alone) && still_fails(alone)) {
            failures.push_back(alone);
        }
    }
    Attempt confirmed = subject.attempt(shrink(subject.problem, failures, still_fails, most_runs));
    return confirmed.verdict == verdict ? std::optional(std::move(confirmed)) : std::nullopt;
}

Diagnosis Inquiry::explained(Diagnosis plain, const Observation& example) {
    const Probe ask = [&](const Case& item) { return probe(item); };
    const Mistake* mistake = nullptr;
    if (&subject.form == &turn_form) {
        plain.findings = describe_turn(observations);
    } else if (&subject.form == &line_form) {
        std::vector<Observation> moves(observations.size());
        std::ranges::transform(observations, moves.begin(), as_move);
        mistake = identify_mistake(
            subject.problem, moves, [&](const Case& item) { return as_move(probe(item)); },
            [](const Mistake& candidate) { return candidate.chapter == 1; });
    } else if (!are_by_rules(subject.problem, observations, &Observation::expected)) {
        // The problem's own solution has a rule that the kit does not know.
        const bool is_usual = all_readable && subject.problem.rules == Rules() &&
                              are_by_rules(subject.problem, observations, &Observation::actual);
        mistake = is_usual ? &find_mistake("plays_usual_rules") : nullptr;
    } else {
        plain.findings = find_patterns(subject.problem, observations, example, ask);
        mistake = all_readable ? identify_mistake(subject.problem, observations, ask) : nullptr;
    }
    return mistake != nullptr ? named_after(*mistake, plain) : plain;
}

Observation Inquiry::probe(const Case& item) const {
    return subject.attempt_quickly({subject.form.narrow(item)}).observations.front();
}

}  // namespace kit2048
