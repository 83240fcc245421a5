#include "diagnose/naming.hpp"

#include <algorithm>
#include <set>

#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {
namespace {

// A mistake, and the first of its variants that fits all that was seen.
struct Suspect {
    const Mistake* mistake;
    const Variant* variant;
};

bool reproduces(const Variant& variant, const std::vector<Observation>& observations) {
    return std::ranges::all_of(observations, [&](const Observation& seen) {
        return applies_to(variant, seen.item) && seen.actual == wrong_answer(variant, seen.item);
    });
}

std::vector<Suspect> still_suspected(const std::vector<Suspect>& suspects,
                                     const std::vector<Observation>& observations) {
    std::vector<Suspect> left;
    for (const auto& [mistake, ignored] : suspects) {
        const auto variant = std::ranges::find_if(
            mistake->variants, [&](const Variant& each) { return reproduces(each, observations); });
        if (variant != mistake->variants.end()) {
            left.push_back({mistake, &*variant});
        }
    }
    return left;
}

bool tells_apart(const Case& item, const std::vector<Suspect>& suspects) {
    std::set<Answer> answers;
    for (const Suspect& suspect : suspects) {
        answers.insert(wrong_answer(*suspect.variant, item));
    }
    return answers.size() > 1;
}

}  // namespace

const Mistake* identify_mistake(std::vector<Observation> observations, const Probe& probe,
                                const std::function<bool(const Mistake&)>& is_possible) {
    // Small failures first: they clear most variants at the least cost.
    std::ranges::stable_sort(observations, {}, [](const Observation& seen) {
        return std::tuple(seen.actual.has_value(), seen.item.board.size() > 4, !seen.failed(),
                          seen.item.board.size());
    });
    if (std::ranges::none_of(observations, &Observation::failed)) {
        return nullptr;
    }
    std::vector<Suspect> suspects;
    for (const Mistake& mistake : catalogue()) {
        if (!is_possible || is_possible(mistake)) {
            suspects.push_back({&mistake, nullptr});
        }
    }
    suspects = still_suspected(suspects, observations);

    constexpr int most_draws = 300;
    const std::optional<int> moves = observations.front().item.moves;
    Random random(0);
    for (int draw = 0; draw < most_draws && suspects.size() > 1; ++draw) {
        const Case item = make_case(random, find_family("small_tiles"), {4, moves});
        if (tells_apart(item, suspects)) {
            observations.insert(observations.begin(), probe(item));
            suspects = still_suspected(suspects, observations);
        }
    }
    return suspects.size() == 1 ? suspects.front().mistake : nullptr;
}

Diagnosis named_after(const Mistake& mistake, Diagnosis diagnosis) {
    diagnosis.mistake = mistake.id;
    diagnosis.headline = say(mistake.headline);
    diagnosis.explanation = joined({say(mistake.explanation), see(mistake.anchor)});
    return diagnosis;
}

}  // namespace kit2048
