#include "grading/starters.hpp"

#include "base/text.hpp"
#include "support/grading.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "tutor/workspace.hpp"

using namespace kit2048;

namespace {

// Without its comments and strings.
std::string bare_code_of(const std::string& text, const Track& track) {
    const std::string code = without_comments(text, track.language.syntax, false);
    std::string kept;
    for (const std::string_view line : lines_of(code)) {
        kept += split(line).empty() ? "" : std::string(line) + '\n';
    }
    return kept;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(starters_tests, Shell)

BOOST_AUTO_TEST_CASE(a_comment_is_reworded_by_the_paragraph_and_keeps_its_markers) {
    const auto reword = [](const std::string& paragraph) {
        return paragraph == "Stays as it is." ? paragraph : replace_all(paragraph, ". ", "!\n");
    };
    BOOST_TEST(with_comments_reworded({"a.cpp",
                                       "// One\n// two. Three\n//\n// Stays  as\n// it is.\n"
                                       "#include <a. b>\nint n;  // Four. Five\n"},
                                      reword) ==
               "// One two!\n// Three\n//\n// Stays  as\n// it is.\n"
               "#include <a. b>\nint n;  // Four. Five\n");
    BOOST_TEST(with_comments_reworded(
                   {"a.py", "def f():\n    \"\"\"One. Two\"\"\"\n    # Three. Four\n"}, reword) ==
               "def f():\n    \"\"\"One!\n    Two\"\"\"\n    # Three!\n    # Four\n");
}

BOOST_AUTO_TEST_CASE(a_korean_starter_has_the_same_code_and_is_untouched_in_english) {
    for (const Track* track : tracks()) {
        run("kit2048 list --lang ko --track " + track->id);
        const Workspace workspace{.folder = folder / "workspace", .options = {}, .track = track};
        for (const CourseStep* step : steps()) {
            BOOST_TEST_INFO_SCOPE(workspace.file_of(*step));
            const std::string korean = read_file(workspace.file_of(*step));
            BOOST_TEST(contains(korean, "읽기: kit2048 read"));
            BOOST_TEST(bare_code_of(korean, *track) ==
                       bare_code_of(starter_of(*step, *track), *track));
            BOOST_TEST(!is_edited(workspace, *step));
            write_file(workspace.file_of(*step), replace_all(korean, "TODO", "Done"));
            BOOST_TEST(is_edited(workspace, *step));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_starter_is_not_attempted_whatever_its_language_and_the_graders) {
    run("kit2048 export handout --out ko --lang ko; kit2048 export handout --out en");
    BOOST_TEST(contains(read("ko/python/rotate.py"), "3장"));
    const std::string english = run("kit2048 grade en").out;
    BOOST_TEST(contains(english, "not attempted"));
    BOOST_TEST(replace_all(run("kit2048 grade ko").out, "grade ko", "grade en") == english);
    BOOST_TEST(replace_all(run("kit2048 grade ko --lang ko").out, "grade ko", "grade en") ==
               run("kit2048 grade en --lang ko").out);
}

BOOST_AUTO_TEST_CASE(the_starter_of_an_earlier_release_is_untouched) {
    const Source now = starter_at("java/programs/Super2048Refactored.java");
    const Source earlier = edited(now,
                                  "        // Printing number by number is slow.\n"
                                  "        StringBuilder out = new StringBuilder();\n",
                                  "        StringBuilder out = new StringBuilder(); "
                                  "// Printing number by number is slow.\r\n");
    BOOST_TEST((!is_untouched(earlier, now) && is_starter(earlier, now)));
    BOOST_TEST(!is_starter(earlier, starter_at("java/programs/Super2048.java")));
}

BOOST_AUTO_TEST_SUITE_END()
