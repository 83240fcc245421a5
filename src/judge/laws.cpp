#include "judge/laws.hpp"

#include <algorithm>

#include "reference/laws.hpp"
#include "reference/problems/answer.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t boards_for_symmetry = 3;

// The subject's answers, asked for only once each.
struct Asker {
    const Subject& subject;
    std::map<Case, std::optional<Answer>> known{};

    Answer operator()(const Case& item) {
        if (!known.contains(item)) {
            const std::vector<Observation> seen = subject.attempt_quickly({item}).observations;
            known[item] = seen.empty() ? std::nullopt : seen.front().actual;
        }
        return known.at(item).value();
    }
};

void try_law(std::vector<LawResult>& laws, const std::string& name, std::span<const Case> cases,
             const std::function<bool(const Case&)>& holds) {
    try {
        laws.push_back({say(name), std::ranges::all_of(cases, holds)});
    } catch (const std::bad_optional_access&) {  // It crashed, which says nothing of the law.
        return;
    }
}

}  // namespace

std::vector<LawResult> laws_of(const Subject& subject,
                               const std::vector<Observation>& observations) {
    const Problem& problem = subject.problem;
    Asker ask{subject};
    Input cases;
    for (const auto& [item, expected, actual] : observations) {
        if (actual && item.board.is_square() && item.later.empty()) {
            cases.push_back(item);
            ask.known.emplace(item, actual);
        }
    }
    std::vector<LawResult> laws;
    if (cases.empty() || problem.solution || !(problem.search || problem.asks(Datum::board))) {
        return laws;
    }
    const auto few = std::span(cases).first(std::min(cases.size(), boards_for_symmetry));
    if (problem.search) {
        const Search search = [&](const Board& board, int moves) {
            return ask({.board = board, .moves = moves}).front();
        };
        try_law(
            laws, phrase("the same answer when the board is turned or mirrored"), few.first(1),
            [&](const Case& item) { return survives_symmetries(search, item.board, *item.moves); });
        return laws;
    }
    const Move move = [&](const Board& board, Direction direction) {
        const Case item{board, direction};
        return board_of(part_of(problem, item, ask(item), Datum::board), board.size());
    };
    for (const MoveLaw& law : move_laws()) {
        const bool is_symmetry = law.holds == rotation_invariant || law.holds == mirror_symmetric;
        if (is_symmetry || law.holds == conserves_sum || problem.rules == Rules()) {
            try_law(laws, law.name, is_symmetry ? few : cases,
                    [&](const Case& item) { return law.holds(move, item.board, item.direction); });
        }
    }
    return laws;
}

}  // namespace kit2048
