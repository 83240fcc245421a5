#include "diagnose/naming.hpp"

#include <algorithm>
#include <set>

#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {
namespace {

// A mistake, and the first of its variants that fits all that was seen.
struct Candidate {
    const Mistake* mistake;
    const Variant* variant;
};

// What a wrong move adds to the score is anyone's guess, so its board alone must fit.
Answer telling_part(const Answer& answer, const Problem& problem, const Variant& variant,
                    const Case& item) {
    return !variant.play && problem.asks(Datum::board) && problem.asks(Datum::score)
               ? part_of(problem, item, answer, Datum::board)
               : answer;
}

// It must give every answer that it can work out in good time, and a wrong one among them.
bool reproduces(const Problem& problem, const Variant& variant,
                const std::vector<Observation>& observations) {
    bool explains_a_failure = false;
    for (const Observation& seen : observations) {
        if (!seen.actual || !applies_to(variant, seen.item)) {
            return false;
        }
        if (is_too_slow(variant, seen.item, problem.game())) {
            continue;
        }
        const auto part = [&](const Answer& answer) {
            return telling_part(answer, problem, variant, seen.item);
        };
        if (part(*seen.actual) != part(wrong_answer(variant, seen.item, problem))) {
            return false;
        }
        explains_a_failure = explains_a_failure || part(*seen.actual) != part(seen.expected);
    }
    return explains_a_failure;
}

std::vector<Candidate> still_suspected(const Problem& problem,
                                       const std::vector<Candidate>& candidates,
                                       const std::vector<Observation>& observations) {
    std::vector<Candidate> left;
    for (const auto& [mistake, ignored] : candidates) {
        const auto variant = std::ranges::find_if(mistake->variants, [&](const Variant& each) {
            return reproduces(problem, each, observations);
        });
        if (variant != mistake->variants.end()) {
            left.push_back({mistake, &*variant});
        }
    }
    return left;
}

// A program may answer boards of one tiny size apart, as with `if (n == 1)`. If it gets all of
// those right, they say nothing of its mistake.
std::optional<std::vector<Observation>> without_special_case(std::vector<Observation> observations,
                                                             int size) {
    const auto is_special = [=](const Observation& seen) {
        return seen.item.board.longer_side() == size;
    };
    const bool is_harmless = std::ranges::none_of(
        observations, [&](const Observation& seen) { return is_special(seen) && seen.failed(); });
    return is_harmless && std::erase_if(observations, is_special) > 0 ? std::optional(observations)
                                                                      : std::nullopt;
}

bool tells_apart(const Problem& problem, const Case& item,
                 const std::vector<Candidate>& candidates) {
    std::set<Answer> answers;
    for (const Candidate& candidate : candidates) {
        if (is_too_slow(*candidate.variant, item, problem.game())) {
            return false;
        }
        answers.insert(wrong_answer(*candidate.variant, item, problem));
    }
    return answers.size() > 1;
}

}  // namespace

const Mistake* identify_mistake(const Problem& problem, std::vector<Observation> observations,
                                const Probe& probe,
                                const std::function<bool(const Mistake&)>& is_possible) {
    // Small failures first: they clear most variants at the least cost.
    std::ranges::stable_sort(observations, {}, [](const Observation& seen) {
        return std::tuple(seen.actual.has_value(), seen.item.board.longer_side() > 4,
                          !seen.failed(), seen.item.board.cells().size());
    });
    if (std::ranges::none_of(observations, &Observation::failed)) {
        return nullptr;
    }
    std::vector<Candidate> possible;
    for (const Mistake& mistake : catalogue(problem.game())) {
        if (!is_possible || is_possible(mistake)) {
            possible.push_back({&mistake, nullptr});
        }
    }
    std::vector<Candidate> candidates = still_suspected(problem, possible, observations);
    for (int size = 1; size <= 2 && candidates.empty(); ++size) {
        if (const auto others = without_special_case(observations, size)) {
            candidates = still_suspected(problem, possible, *others);
            observations = candidates.empty() ? observations : *others;
        }
    }

    constexpr int most_draws = 300;
    Random random(0);
    for (int draw = 0; draw < most_draws && candidates.size() > 1; ++draw) {
        Recipe recipe = recipe_near(problem, 4, 3 + draw % 3);
        recipe.moves = observations.front().item.moves;
        const Case item = make_case(random, find_family("small_tiles"), recipe);
        if (tells_apart(problem, item, candidates)) {
            observations.insert(observations.begin(), probe(item));
            candidates = still_suspected(problem, candidates, observations);
        }
    }
    return candidates.size() == 1 ? candidates.front().mistake : nullptr;
}

Diagnosis named_after(const Mistake& mistake, Diagnosis diagnosis) {
    diagnosis.mistake = mistake.id;
    diagnosis.headline = say(mistake.headline);
    diagnosis.explanation = joined({say(mistake.explanation), see(mistake.anchor)});
    return diagnosis;
}

}  // namespace kit2048
