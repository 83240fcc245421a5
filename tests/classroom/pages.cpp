#include <regex>

#include "classroom/class_page.hpp"
#include "classroom/feedback_page.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_AUTO_TEST_SUITE(pages_tests)

BOOST_AUTO_TEST_CASE(a_students_text_is_neither_markup_nor_a_template) {
    const std::string text = "<i>'\"&\n\n{{>report/list}}\n{student}";
    Result result;
    result.verdict = Verdict::wrong_answer;
    result.name = result.prints = text;
    result.headline = result.details = result.explanation = text;
    result.findings = result.warnings = {text};
    result.counterexample = Counterexample{{}, text, text, text};
    Summary summary{text};
    add_student(summary, {text, text}, {{result}, {result}});
    for (const std::string& page : {feedback_page(text, {{result}}), class_page(summary)}) {
        BOOST_TEST(contains(page, "&lt;i&gt;&#39;&quot;&amp;\n\n{{&gt;report/list}}\n{student}"));
        BOOST_TEST(!contains(page, "<i>"));
    }
}

BOOST_AUTO_TEST_CASE(what_a_result_lacks_leaves_no_trace) {
    Result result;
    result.name = "a.c";
    result.score = 1;
    result.headline = std::string("fine");
    BOOST_TEST(contains(feedback_page("a", {{result}}),
                        "<p>Score: <strong>100%</strong></p>\n<section>\n"
                        "<h3><span class=\"good\">✓ a.c</span>: fine</h3>\n</section>\n</main>"));
}

BOOST_AUTO_TEST_CASE(a_student_without_a_grade_has_no_link_and_no_score) {
    Summary summary;
    add_ungraded(summary, {.name = "a", .late = true}, std::string("why"));
    const std::string page = class_page(summary);
    BOOST_TEST(contains(page, "<p>Nothing that was handed in failed.</p>"));
    BOOST_TEST(contains(page,
                        "<tr><th scope=\"row\">a <small>late</small></th><td class=\"bad\"></td>"
                        "<td></td><td>not graded: why <small></small></td></tr>\n"));
}

BOOST_AUTO_TEST_CASE(templates_hold_no_words) {
    const std::regex fields(R"(\{\{[^}]*\}\})");
    const std::regex tags("<[^>]*>");
    int templates = 0;
    for (const auto& entry : fs::recursive_directory_iterator(checkout() / "src")) {
        const fs::path& file = entry.path();
        if (file.extension() == ".mustache") {
            const std::string rest =
                std::regex_replace(std::regex_replace(read_file(file), fields, ""), tags, "");
            BOOST_TEST(!std::regex_search(rest, std::regex("[A-Za-z]")), file << " says " << rest);
            ++templates;
        }
    }
    BOOST_TEST(templates > 0);
}

BOOST_AUTO_TEST_SUITE_END()
