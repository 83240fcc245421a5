#include "classroom/results/copies.hpp"

#include <regex>

#include "classroom/results/skeleton.hpp"
#include "grading/starters.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"
#include "tutor/workspace.hpp"

using namespace kit2048;

namespace {

bool are_alike(const std::string& name, const std::string& one, const std::string& other) {
    return skeleton_of({name, one}) == skeleton_of({name, other});
}

// The rows that are flagged, when each hands in one of the sources.
std::vector<std::size_t> flagged(const Assignment& assignment, const std::vector<Source>& sources,
                                 const std::vector<std::string>& teams = {}) {
    Copies copies;
    for (std::size_t row = 0; row < sources.size(); ++row) {
        Result result;
        result.name = sources[row].name;
        Student student;
        student.team = teams.empty() ? "" : teams.at(row);
        note_code(copies, row, {student, {{result}}, {{sources[row]}, {}}}, assignment);
    }
    std::vector<std::size_t> rows;
    for (const auto& [code, twins] : copies) {
        if (twins.is_flagged()) {
            rows.insert(rows.end(), twins.rows.begin(), twins.rows.end());
        }
    }
    return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(copies_tests)

BOOST_AUTO_TEST_CASE(comments_spacing_and_names_hide_nothing) {
    BOOST_TEST(are_alike("a.c", "int a = b + a; // Mine.", "int\nx=/* no */y+x;"));
    BOOST_TEST(are_alike("a.py", "if a:\n  f(a,\n 1)\nb", "# Mine.\nif x:\n\n\tg(x, 1)  # So.\ny"));
}

BOOST_AUTO_TEST_CASE(another_meaning_is_no_copy) {
    BOOST_TEST(!are_alike("a.c", "a = b + a;", "a = b + b;"));
    BOOST_TEST(!are_alike("a.c", "if (a) b();", "while (a) b();"));
    BOOST_TEST(!are_alike("a.c", "a = 4;", "a = 5;"));
    BOOST_TEST(!are_alike("a.c", "f(\"a b\");", "f(\"x y\");"));
    BOOST_TEST(!are_alike("a.py", "max(a)", "min(a)"));
    BOOST_TEST(!are_alike("a.py", "if a:\n b\n c", "if a:\n b\nc"));
}

BOOST_AUTO_TEST_CASE(a_renamed_program_is_flagged_and_a_tiny_one_is_not) {
    const Source renamed{"b.c", std::regex_replace(c_move().text, std::regex(R"(\bk\b)"), "mine")};
    const Source tiny{"a.c", "int main(void) { return 0; }"};
    BOOST_TEST(flagged({&find_problem("kattis2048")},
                       {c_move(), tiny, edited(c_move(), "k < 4", "k < 3"), renamed, tiny}) ==
               (std::vector<std::size_t>{0, 3}));
}

BOOST_AUTO_TEST_CASE(the_kits_solution_is_flagged_and_its_stub_is_not) {
    const Exercise& exercise = find_exercise("four_directions");
    const Source solution = sample("reference/solutions/four_directions.cpp");
    BOOST_TEST(flagged({nullptr, {{&exercise, 1}}}, {stub_of(exercise), stub_of(exercise),
                                                     solution}) == std::vector<std::size_t>{2});
}

BOOST_AUTO_TEST_CASE(every_solution_that_the_kit_shows_is_flagged) {
    for (const Track* track : tracks()) {
        for (const CourseStep* step : steps()) {
            const Assignment assignment = step->is_program()
                                              ? Assignment{step->problem}
                                              : Assignment{nullptr, {{step->exercise, 1}}};
            const Source shown{track->file_name(step->name), solution_of(*step, *track)};
            BOOST_TEST(flagged(assignment, {shown}).size() == 1U, shown.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_short_exercise_may_be_like_the_kits_by_chance) {
    const Source own = edited(solution_in(cpp_track(), "rotate"), "// Chapter 3", "// Mine");
    BOOST_TEST(flagged({nullptr, {{&find_exercise("rotate"), 1}}}, {own, own}).empty());
}

BOOST_AUTO_TEST_CASE(team_mates_are_no_copies_but_another_team_is) {
    const Assignment assignment{&find_problem("kattis2048")};
    const std::vector<Source> same(3, c_move());
    BOOST_TEST(flagged(assignment, same, {"red", "red", "red"}).empty());
    BOOST_TEST(flagged(assignment, same, {"red", "red", "blue"}).size() == 3U);
    BOOST_TEST(flagged(assignment, same, {"red", "red", ""}).size() == 3U);
}

BOOST_AUTO_TEST_SUITE_END()
