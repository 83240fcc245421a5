#include "generator/strength.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

int count_wrong_cases(const Problem& problem, const Variant& variant, const Test& test) {
    int wrong = 0;
    for (std::size_t i = 0; i < test.input.size(); ++i) {
        wrong += wrong_answer(variant, test.input[i], problem) != test.answers[i] ? 1 : 0;
    }
    return wrong;
}

}  // namespace

int count_catches(const Problem& problem, const Variant& variant, const std::vector<Test>& tests,
                  int enough) {
    int catches = 0;
    for (const Test& test : tests) {
        if (catches < enough && test.group != timing_group &&
            count_wrong_cases(problem, variant, test) > 0) {
            ++catches;
        }
    }
    return catches;
}

double share_of_boards(const Problem& problem, const Variant& variant,
                       const std::vector<Test>& tests) {
    double wrong = 0;
    double boards = 0;
    for (const Test& test : tests) {
        const bool is_slow =
            variant.is_slow_on && std::ranges::any_of(test.input, variant.is_slow_on);
        if (test.group != timing_group && !is_slow) {
            wrong += count_wrong_cases(problem, variant, test);
            boards += static_cast<double>(test.input.size());
        }
    }
    return wrong / boards;
}

}  // namespace kit2048
