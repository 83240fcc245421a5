#include "base/text.hpp"
#include "reference/vocabulary.hpp"
#include "report/markdown_html.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "tutor/reading.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(book_tests)

BOOST_AUTO_TEST_CASE(headings_get_the_ids_that_github_gives_them) {
    BOOST_TEST(markdown_as_html("# 1. `a_b` & \"C\"?\n## 한 줄\n## 한 줄\n```\n<h2>\n```\n") ==
               "<h1 id=\"1-a_b--c\">1. <code>a_b</code> &amp; &quot;C&quot;?</h1>\n"
               "<h2 id=\"한-줄\">한 줄</h2>\n<h2 id=\"한-줄-1\">한 줄</h2>\n"
               "<pre><code>&lt;h2&gt;\n</code></pre>\n");
}

BOOST_AUTO_TEST_CASE(every_section_that_can_be_cited_has_its_id) {
    for (const Section& section : sections()) {
        const Chapter& chapter = find_chapter(std::to_string(section.chapter));
        BOOST_TEST(
            contains(markdown_as_html(chapter_markdown(chapter)), " id=\"" + section.anchor + "\""),
            section.anchor);
    }
}

BOOST_AUTO_TEST_CASE(only_a_figure_with_data_beside_it_moves) {
    const std::string markdown = "![a](figures/stack.svg)\n\n![b](figures/slide.svg)\n";
    const std::string html = markdown_as_html(markdown, checkout() / "lessons");
    BOOST_TEST(contains(html, "[[2,2,4,4,4]]"));
    BOOST_TEST(contains(html, "<img src=\"figures/stack.svg\" alt=\"a\"></figure>"));
    BOOST_TEST(contains(html, "<p><img src=\"figures/slide.svg\" alt=\"b\"></p>"));
    BOOST_TEST(!contains(markdown_as_html(markdown), "<figure"));
}

BOOST_FIXTURE_TEST_CASE(the_book_has_every_track_or_one_and_replaces_nothing_unasked, Shell) {
    const std::string chapter = "book/01-merge-a-line.html";
    write("book/index.html", "mine");
    BOOST_TEST(contains(run("kit2048 export book --out book").err, "is there already"));
    BOOST_TEST(read("book/index.html") == "mine");
    BOOST_TEST(!has(chapter));

    BOOST_TEST(run("kit2048 export book --out book --force").status == 0);
    BOOST_TEST(contains(read(chapter), "language-cpp"));
    BOOST_TEST(contains(read(chapter), "<details><summary>Java</summary>"));

    BOOST_TEST(run("kit2048 export book --out book --force --track java").status == 0);
    BOOST_TEST(contains(read(chapter), "language-java"));
    BOOST_TEST(!contains(read(chapter), "language-cpp"));
}

BOOST_FIXTURE_TEST_CASE(an_option_that_would_do_nothing_is_refused, Shell) {
    BOOST_TEST(contains(run("kit2048 export book --out x --seed 1").err, "takes no --seed"));
    BOOST_TEST(contains(run("kit2048 export handout --out x --track java").err, "only the book"));
    BOOST_TEST(!has("x"));
}

BOOST_AUTO_TEST_SUITE_END()
