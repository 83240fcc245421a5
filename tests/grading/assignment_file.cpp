#include "grading/assignment_file.hpp"

#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

struct Folder : Shell {
    AssignmentFile parsed(const std::string& text) const {
        write("hw.toml", text);
        return read_assignment(folder / "hw.toml");
    }

    std::string error_in(const std::string& text) const {
        return error_from([&] { parsed(text); });
    }

    std::string settings(const std::string& text) const {
        const AssignmentFile file = parsed(text);
        return grading_settings(file.assignment, {.isolation = Isolation::bubblewrap,
                                                  .seed = file.seed.value_or(default_seed),
                                                  .extra_inputs = file.extra_inputs});
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(assignment_file_tests, Folder)

BOOST_AUTO_TEST_CASE(the_examples_are_read) {
    const AssignmentFile file = read_assignment(checkout() / "examples/assignment/homework.toml");
    BOOST_TEST(file.assignment.problem->id == "boj12100");
    BOOST_TEST(file.assignment.scoring.total == 20);
    BOOST_TEST(file.assignment.scoring.slip_share == 0.9);
    BOOST_TEST(file.assignment.scoring.late_penalty == 0.25);
    BOOST_TEST(file.assignment.languages.size() == 3);
    BOOST_TEST(file.seed.value() == 8351);
    BOOST_TEST(file.milliseconds.value() == 2000);
    BOOST_TEST(file.extra_inputs.at(0).at(0).board.size() == 4);

    const Assignment set =
        read_assignment(checkout() / "examples/assignment/exercises.toml").assignment;
    BOOST_TEST(set.exercises.at(0).exercise->name == "merge_line");
    BOOST_TEST(set.scoring.total == 10);
    BOOST_TEST(set.scoring.all_or_nothing);
}

BOOST_AUTO_TEST_CASE(a_file_saved_on_windows_is_read) {
    const std::string text = "problem = 'boj12100'\ngradebook_column = 'HW 3'\n";
    for (const std::string& saved :
         {as_utf16(text), "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n")}) {
        BOOST_TEST(parsed(saved).assignment.gradebook_column == "HW 3");
    }
}

BOOST_AUTO_TEST_CASE(a_bad_key_or_value_is_an_error_with_its_line) {
    write("short.txt", "2\n2 2\n");
    write("huge.txt", "1\n4096\n");
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"late_penality = 0.1",
              "there is no key 'late_penality'. Did you mean 'late_penalty'?"},
             {"late_penalty = 20",
              "late_penalty must be a share from 0 to 1, such as 0.2 for 20%, not 20"},
             {"slip_share = nan", "slip_share must be a share"},
             {"points = 0", "points must be a number"},
             {"points = '10'", "points must be a number"},
             {"points = true", "points must be a number"},
             {"points = 1,5", "Error while parsing"},
             {"seed = -1", "seed must be a whole number"},
             {"memory_limit = 64.5", "memory_limit must be a whole number from 16"},
             {"scoring = 'all'", "scoring must be 'partial' or 'all_or_nothing'"},
             {"languages = 'C'", "languages must be a list"},
             {"languages = []", "languages must be a list of at least one"},
             {"languages = ['Rust']", "the language must be C++, C, Java or Python, not 'Rust'"},
             {"extra_inputs = ['short.txt']", "short.txt, line"},
             {"extra_inputs = ['huge.txt']", "'huge.txt' is outside the limits of boj12100"},
             {"extra_inputs = ['../a.txt']", "'../a.txt' must be a path inside"},
             {"extra_inputs = ['absent.txt']", "cannot read"},
             {"exercises = { rotate = 1 }", "an assignment has a problem or exercises"}}) {
        BOOST_TEST(
            contains(error_in("problem = 'boj12100'\n\n" + line), "hw.toml, line 3: " + cause));
    }
    BOOST_TEST(contains(error_in("points = 5"), "hw.toml must set a problem"));
    BOOST_TEST(
        contains(error_in("[exercises]\nrotat = 5"), "line 2: there is no exercise 'rotat'"));
    BOOST_TEST(
        contains(error_in("[exercises]\nrotate = 5\nseed = 3"), "line 3: seed must stand above"));
    BOOST_TEST(contains(error_in("slip_share = 0.5\n[exercises]\nrotate = 5"),
                        "line 1: slip_share is for a problem"));
}

BOOST_AUTO_TEST_CASE(only_what_grading_depends_on_changes_the_settings) {
    const std::string problem = "problem = 'boj12100'\n";
    BOOST_TEST(settings(problem) ==
               settings(problem + "points = 7\nscoring = 'all_or_nothing'\nlate_penalty = 1\n"
                                  "slip_share = 1\ngradebook_column = 'HW'"));
    BOOST_TEST(settings(problem) != settings(problem + "seed = 2"));
    BOOST_TEST(settings(problem) != settings(problem + "languages = ['c']"));
    write("own.txt", "1\n2\n");
    const std::string before = settings(problem + "extra_inputs = ['own.txt']");
    write("own.txt", "1\n4\n");
    BOOST_TEST(before != settings(problem + "extra_inputs = ['own.txt']"));

    BOOST_TEST(settings("exercises = { rotate = 1, search = 2 }") ==
               settings("exercises = { search = 9, rotate = 3 }"));
    const Marked stored{{{}, {}, "rotate"}, 1};
    BOOST_TEST(
        with_points_of(parsed("exercises = { rotate = 3 }").assignment, {stored}).at(0).points ==
        3);
}

BOOST_AUTO_TEST_SUITE_END()
