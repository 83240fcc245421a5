// Prints, as Markdown, the share of uniform boards and of suite boards that show each mistake.
#include <iomanip>
#include <iostream>

#include "generator/generate.hpp"
#include "generator/strength.hpp"
#include "reference/mistakes/catalogue.hpp"

int main() {
    using namespace kit2048;
    constexpr int uniform_boards = 1000;
    constexpr Seed seed = 1;

    std::cout << std::fixed << std::setprecision(1);
    for (const char* id : {"super2048", "boj12100"}) {
        const Problem& problem = find_problem(id);
        const std::vector<Test> suite = make_suite(problem, seed);
        std::vector<Test> uniform;
        uniform.reserve(uniform_boards);
        for (int index = 0; index < uniform_boards; ++index) {
            uniform.push_back(
                answered(problem, "",
                         generate_input(problem, {.family = "uniform", .cases = 1}, seed, index)));
        }
        std::cout << "| mistake in `" << id
                  << "` | uniform boards | suite boards |\n|---|--:|--:|\n";
        for (const Mistake& mistake : catalogue()) {
            const std::vector<Variant> variants = variants_for(mistake, problem);
            if (!variants.empty()) {
                std::cout << "| `" << mistake.id << "` | "
                          << 100 * share_of_boards(problem, variants.front(), uniform) << "% | "
                          << 100 * share_of_boards(problem, variants.front(), suite) << "% |\n";
            }
        }
        std::cout << '\n';
    }
}
