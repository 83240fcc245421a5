#include <set>

#include "generator/generate.hpp"
#include "generator/shrink.hpp"
#include "generator/strength.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/problems/answer.hpp"
#include "support/test.hpp"
#include "support/variants.hpp"

using namespace kit2048;

namespace {

std::vector<Problem> some_variants() {
    return {find_problem("codetree2048"),
            find_problem("rectangle"),
            find_problem("rocks"),
            find_problem("fibonacci"),
            search_with("rows = [1, 20]\nsearch = 3"),
            search_with("rows = [2, 4]\nsearch = 2\nmerge = 'fibonacci'\nrock = 4", "{score}"),
            problem_with("rows = 3\ncolumns = 5\nlargest_tile = 8\nmoves = 3", "{board}\\n{moves}",
                         "{largest}")};
}

const Mistake& mistake_of(const Problem& problem, const std::string& id) {
    return *std::ranges::find(catalogue(problem.game()), id, &Mistake::id);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(variant_suites_tests)

BOOST_AUTO_TEST_CASE(a_suite_is_legal_and_catches_each_mistake_that_other_inputs_show) {
    for (const Problem& problem : some_variants()) {
        const std::vector<Test> suite = make_suite(problem, 5);
        BOOST_TEST(suite.size() <= 100);
        BOOST_TEST(std::ranges::all_of(
            suite, [&](const Test& test) { return is_legal(problem, test.input); }));
        std::vector<Test> others;
        const Range sizes{problem.rows.min, problem.rows.nearest_to(5)};
        for (int index = 0; index < 300; ++index) {
            const Wishes wishes{
                problem.column_range() == problem.rows ? std::optional(sizes) : std::nullopt,
                "small_tiles", 1};
            others.push_back(answered(problem, "", generate_input(problem, wishes, 99, index)));
        }
        for (const Mistake& mistake : catalogue(problem.game())) {
            const std::vector<Variant> variants = variants_for(mistake, problem);
            const bool is_caught = variants.empty() ||
                                   count_catches(problem, variants.front(), suite, 1) > 0 ||
                                   count_catches(problem, variants.front(), others, 1) == 0;
            BOOST_TEST(is_caught, problem_text(problem) << mistake.id);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_way_to_break_a_new_rule_is_caught) {
    for (const auto& [id, mistakes] : std::map<std::string, std::vector<std::string>>{
             {"rocks",
              {"plays_usual_rules", "swaps_rows_and_columns", "merges_across_rock", "rock_slides"}},
             {"rectangle",
              {"swaps_rows_and_columns", "score_miscounted", "score_not_kept", "skips_moves"}},
             {"fibonacci", {"plays_usual_rules", "merges_wrong_pairs", "score_miscounted"}}}) {
        const Problem& problem = find_problem(id);
        for (const Seed seed : {1, 2, 3}) {
            const std::vector<Test> suite = make_suite(problem, seed);
            for (const std::string& mistake : mistakes) {
                for (const Variant& variant : mistake_of(problem, mistake).variants) {
                    BOOST_TEST(count_catches(problem, variant, suite, 1) == 1,
                               id << ' ' << seed << ' ' << variant.name);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_failure_shrinks_in_rows_columns_and_moves_apart) {
    const Problem& problem = find_problem("rectangle");
    const Variant& variant = mistake_of(problem, "score_not_kept").variants.front();
    const auto fails = [&](const Input& input) {
        return wrong_answer(variant, input.front(), problem) !=
               answer_by_rules(problem, input.front());
    };
    const Input large = generate_input(problem, {Range{9, 12}, "small_tiles"}, 1, 0);
    BOOST_TEST_REQUIRE(fails(large));
    const Case small = shrink(problem, {large}, fails, 300).front();
    BOOST_TEST(small.board.cells() == Line({2, 2}));
    BOOST_TEST(small.later.size() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
