#include <fmt/ranges.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "lessons/examples/examples.hpp"
#include "reference/laws.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"
#include "report/markdown.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "tools/lessons/listings.hpp"
#include "tools/lessons/svg.hpp"
#include "tools/lessons/text_figure.hpp"
#include "tutor/reading.hpp"

using namespace kit2048;

namespace {

std::string whole_course(const Track& track) {
    std::string markdown;
    for (const Chapter& chapter : course().chapters) {
        markdown += chapter_markdown(chapter, track) + '\n';
    }
    return markdown + page_markdown("finding-a-bug", track);
}

std::string as_text(const std::string& markdown) {
    return markdown_as_text(markdown, figure_text, false);
}

const Figure& figure_named(const std::string& name) {
    static const std::vector<Figure> all = figures();
    return find_named(all, &Figure::name, "figure", name);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(lessons_tests)

BOOST_AUTO_TEST_CASE(every_exercise_has_a_chapter_and_every_chapter_a_step) {
    BOOST_TEST_REQUIRE(course().exercises.size() == exercises().size());
    for (const CourseStep& step : course().exercises) {
        BOOST_TEST(step.exercise->name == exercises().at(step.number - 1).name);
    }
    for (const Chapter& chapter : course().chapters) {
        BOOST_TEST(find_step(std::to_string(chapter.number)).opens_chapter);
        BOOST_TEST(
            as_text(chapter_markdown(chapter))
                .starts_with(fmt::format("{}. {}\n", chapter.number, in_words(chapter.title))));
    }
}

BOOST_AUTO_TEST_CASE(every_mistake_has_a_hint) {
    for (const Problem& problem : problems()) {
        for (const Mistake& mistake : catalogue(problem.game())) {
            BOOST_TEST(course().hint_for_mistake.contains(mistake.id), mistake.id);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_section_that_can_be_cited_is_in_its_chapter_under_its_anchor) {
    for (const Section& section : sections()) {
        BOOST_TEST(contains(
            read_file(checkout() / "lessons" / course().chapters.at(section.chapter - 1).lesson),
            "\n## " + section.heading + "\n"));
        std::string anchor = replace_all(lower_case(section.heading), " ", "-");  // As GitHub does.
        std::erase_if(anchor, [](char sign) { return sign != '-' && std::isalnum(sign) == 0; });
        BOOST_TEST(section.anchor == anchor);
    }
}

BOOST_AUTO_TEST_CASE(every_figure_is_used_and_no_markup_reaches_the_terminal) {
    std::string markdown;
    for (const Track* track : tracks()) {
        markdown += whole_course(*track);
        const std::string text = as_text(whole_course(*track));
        for (const char* markup : {"<!--", "details>", "summary>", "**", "](f", "```", "|---"}) {
            BOOST_TEST(!contains(text, markup));
        }
    }
    for (const Figure& figure : figures()) {
        BOOST_TEST(contains(markdown, "(figures/" + figure.name + ".svg)"));
    }
}

BOOST_AUTO_TEST_CASE(a_track_reads_only_its_own_code_and_names) {
    const std::string java = whole_course(java_track());
    const std::string python = whole_course(python_track());
    for (const char* cpp : {"std::", ".at(", "static_cast", "int&", "rotate.cpp", "12100.cpp"}) {
        BOOST_TEST(contains(whole_course(cpp_track()), cpp));
        BOOST_TEST(!contains(java + python, cpp));
    }
    BOOST_TEST(!contains(whole_course(cpp_track()) + python, "```java"));
    BOOST_TEST(!contains(java, "```python"));
    BOOST_TEST(contains(java, "Write `tileWalk` in `TileWalk.java`."));
    BOOST_TEST(contains(java, "`leaves_old_tiles`"));
    BOOST_TEST(contains(python, "grade workspace/python/boj12100.py "));
}

BOOST_AUTO_TEST_CASE(every_question_has_an_answer_which_a_terminal_shows_last) {
    for (const Chapter& chapter : course().chapters) {
        BOOST_TEST(contains(chapter_markdown(chapter), "<details><summary>Answer</summary>"));
    }
    const std::string text =
        as_text("Why?\n\n<details><summary>Answer</summary>\n\nSo.\n\n</details>\n\nNext.\n");
    BOOST_TEST(text.starts_with("Why?\n\n(Answer: at the very end.)\n\nNext.\n"));
    BOOST_TEST(text.ends_with("Answer\n------\n\nSo.\n\n"));
}

BOOST_AUTO_TEST_CASE(no_line_is_broken_within_code) {
    BOOST_TEST(contains(as_text(std::string(76, 'x') + " `2 2 4`"), "x\n`2 2 4`\n"));
}

BOOST_AUTO_TEST_CASE(the_law_in_the_answer_of_chapter_6_catches_what_it_is_said_to) {
    const auto holds = [](const std::string& mistake) {
        const Board board{{2, 2, 2, 0}, {2, 0, 2, 0}, {2, 2, 4, 4}, {0, 0, 0, 0}};
        return wall_pair_merges_first(find_mistake(mistake).variants.front().move, board,
                                      Direction::left);
    };
    BOOST_TEST(!holds("merges_far_pair"));
    BOOST_TEST(!holds("no_merge_across_gap"));
    BOOST_TEST(holds("one_merge_per_line"));
}

BOOST_AUTO_TEST_CASE(the_lines_of_chapter_9_end_as_it_says) {
    const Rules fibonacci{.merge = Merge::fibonacci};
    BOOST_TEST(merged_line(fibonacci, {1, 1, 3}) == (Line{2, 3, 0}));
    BOOST_TEST(merged_line(fibonacci, {1, 2, 3}) == (Line{3, 3, 0}));
    BOOST_TEST(merged_line(fibonacci, {3, 2, 1}) == (Line{5, 1, 0}));
    BOOST_TEST(merged_line({.rock = -1}, {0, -1, 0, 2}) == (Line{0, -1, 2, 0}));
    BOOST_TEST(figure_named("merges_wrong_pairs").panels.back().picture.rows.front() ==
               (Line{1, 1, 8, 0}));
}

BOOST_AUTO_TEST_CASE(a_wrong_cell_and_one_to_look_at_differ_in_shape) {
    BOOST_TEST(contains(text_of(figure_named("merges_twice")), "[8]"));
    BOOST_TEST(contains(text_of(figure_named("stack")), "(8)"));
    BOOST_TEST(contains(svg_of(figure_named("merges_twice")), "l6 6"));  // The cross.
    BOOST_TEST(!contains(svg_of(figure_named("stack")), "l6 6"));
}

BOOST_AUTO_TEST_CASE(the_figures_of_the_search_show_what_the_text_says) {
    BOOST_TEST(contains(text_of(figure_named("too_many_moves")), "6: "));
    const auto cuts = [](const std::string& name) {
        std::string found;
        for (const Bough& branch : figure_named(name).branches) {
            found += branch.cut ? in_words(branch.first.picture.label) + ' ' : "";
        }
        return found;
    };
    BOOST_TEST(cuts("search_tree") == "");
    BOOST_TEST(cuts("cut_idle_moves") == "left ");
    BOOST_TEST(cuts("cut_by_the_bound") == "right down ");
}

BOOST_AUTO_TEST_CASE(the_one_character_bug_is_one_character) {
    for (const auto& [track, right, wrong] : {std::tuple{&cpp_track(), "row = 0", "row = 1"},
                                              {&java_track(), "row = 0", "row = 1"},
                                              {&python_track(), "row[::-1]", "row[::1]"}}) {
        const std::string solution =
            code_in(*track, "reference/solutions/four_directions.cpp", {"move_right"});
        BOOST_TEST(contains(solution, right));
        BOOST_TEST(code_in(*track, "lessons/examples/examples.cpp", {"move_right"}) ==
                   replace_all(solution, right, wrong));
    }
}

BOOST_FIXTURE_TEST_CASE(the_examples_in_java_and_python_give_what_the_figures_show, Shell) {
    const auto wrong_board_of = [](const std::string& name) {
        return fmt::format("{}\n", figure_named(name).panels.back().picture.rows);
    };
    const Board board{{2, 4}, {8, 8}};
    Board searched{{0, 4, 2}, {0, 2, 4}, {0, 0, 4}};
    const int best = best_depth_first(searched, 5);
    BOOST_TEST(examples::best_by_restoring(searched, 5) == best);
    const std::string common =
        fmt::format("{}\n{}\n{}\n[{}]\n{}\nholds\nbroken\n", examples::slide({2, 0, 2, 8, 0}),
                    examples::left_column(board), rows_of(examples::mirrored(board)),
                    fmt::join(examples::every_coin_toss(2), ", "), best);
    const Ran java = run(R"(kit="$CHECKOUT/reference"
        javac -d . -sourcepath "$kit/java:$kit/solutions/java" \
            "$CHECKOUT/lessons/examples/java/Examples.java" && java -cp . Examples)");
    BOOST_TEST(java.out + java.err == common + wrong_board_of("one_character"));
    const Ran python = run(R"(kit="$CHECKOUT/reference"
        PYTHONPATH="$kit/python:$kit/solutions/python" \
            python3 -B "$CHECKOUT/lessons/examples/python/examples.py")");
    BOOST_TEST(python.out + python.err == common + wrong_board_of("one_character_of_a_slice"));
}

BOOST_AUTO_TEST_SUITE_END()
