#include "generator/faults.hpp"

#include "reference/mistakes/catalogue.hpp"

namespace kit2048 {

std::vector<Variant> faults_for(const Problem& problem) {
    std::vector<Variant> faults;
    for (const Mistake& mistake : catalogue(problem.game())) {
        for (Variant& variant : variants_for(mistake, problem)) {
            variant.name = mistake.id + ", " + variant.name;
            faults.push_back(std::move(variant));
        }
    }
    return faults;
}

}  // namespace kit2048
