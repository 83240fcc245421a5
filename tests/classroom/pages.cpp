#include <regex>

#include "base/text.hpp"
#include "classroom/class_page.hpp"
#include "classroom/feedback_page.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Assignment program() {
    return {&find_problem("boj12100")};
}

Work work_of(const std::string& name, const Result& result, const std::string& code = "") {
    return with_points({{name, "17"}, {{result}}, {{{"src/a.c", code}}, {}}}, program());
}

Result failure(Verdict verdict, const std::string& headline) {
    Result result;
    result.verdict = verdict;
    result.headline = headline;
    return result;
}

}  // namespace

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
    add_student(summary, {{text, text}, {{result}, {result}}});
    for (const std::string& page :
         {feedback_page(work_of(text, result, text), program()), class_page(summary)}) {
        BOOST_TEST(contains(page, "&lt;i&gt;&#39;&quot;&amp;\n\n{{&gt;report/list}}\n{student}"));
        BOOST_TEST(!contains(page, "<i>"));
    }
}

BOOST_AUTO_TEST_CASE(feedback_marks_the_located_line_in_the_source) {
    Result result = failure(Verdict::wrong_answer, "wrong");
    result.locations = {{"a.c", 2, "main", std::string("here")}};
    const std::string page = feedback_page(work_of("Ann", result, "one\ntwo\n"), program());
    BOOST_TEST(contains(page, "boj12100: feedback for Ann (17)"));
    BOOST_TEST(contains(page, "<li>one</li>\n<li class=\"located\">two<strong>↑ here.</strong>"));
    BOOST_TEST(contains(page, "Points: 0 of 100."));
    BOOST_TEST(contains(page, "Next: start at the marked line"));
}

BOOST_AUTO_TEST_CASE(a_missing_hand_in_lists_what_was_found) {
    Work work = work_of("Ann", failure(Verdict::missing, "nothing"));
    work.submission = {{}, {}, {"report.pdf"}};
    BOOST_TEST(contains(feedback_page(work, program()), "Found under your name: report.pdf."));
}

BOOST_AUTO_TEST_CASE(bugs_lead_and_no_group_is_headed_by_one_students_detail) {
    Summary summary;
    for (const char* name : {"a", "b", "c"}) {
        add_student(summary, work_of(name, failure(Verdict::missing, "nothing")));
        add_student(summary, work_of(name, failure(Verdict::compile_error, "line 7")));
    }
    add_student(summary, work_of("d", failure(Verdict::wrong_answer, "a bug")));
    const std::string page = class_page(summary);
    const std::size_t compile_errors = page.find("<h3>3 students: compile error");
    BOOST_TEST(page.find("<h3>1 student: a bug") < compile_errors);
    BOOST_TEST(compile_errors < page.find("<h3>3 students: nothing to grade"));
    BOOST_TEST(contains(page, "One of them, a: line 7."));
}

BOOST_AUTO_TEST_CASE(a_student_without_a_grade_has_no_link_and_no_score) {
    Summary summary;
    add_ungraded(summary, {.name = "a", .lateness = Lateness::late}, std::string("why"));
    const std::string page = class_page(summary);
    BOOST_TEST(contains(page, "<p>Nothing that was handed in failed.</p>"));
    BOOST_TEST(contains(page,
                        "<span class=\"name\">a</span> <small>late</small></th><td class=\"bad\">"
                        "</td><td></td><td></td><td>not graded: why "));
}

BOOST_AUTO_TEST_CASE(templates_hold_no_words) {
    const std::regex fields(R"(\{\{[^}]*\}\})");
    const std::regex tags("<[^>]*>");
    int templates = 0;
    for (const auto& entry : fs::recursive_directory_iterator(checkout() / "src")) {
        const fs::path& file = entry.path();
        if (file.extension() == ".mustache") {
            const std::string rest = replace_all(
                std::regex_replace(std::regex_replace(read_file(file), fields, ""), tags, ""),
                "kit2048", "");  // The name is in no language.
            BOOST_TEST(!std::regex_search(rest, std::regex("[A-Za-z]")), file << " says " << rest);
            ++templates;
        }
    }
    BOOST_TEST(templates > 0);
}

BOOST_AUTO_TEST_SUITE_END()
