#include <nlohmann/json.hpp>

#include "judge/submission.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"
#include "system/archive.hpp"

using namespace kit2048;

namespace {

// A cell of prose, and then the code cells.
std::string notebook_of(const std::vector<std::string>& cells,
                        const std::string& language = "python") {
    nlohmann::json notebook{{"nbformat", 4}};
    notebook["metadata"]["kernelspec"]["language"] = language;
    notebook["cells"].push_back({{"cell_type", "markdown"}, {"source", "My homework"}});
    for (const std::string& cell : cells) {
        notebook["cells"].push_back({{"cell_type", "code"}, {"source", {cell}}});
    }
    return notebook.dump();
}

// Each source with its text, then the refusals and what was skipped.
std::string what_is_read(const std::vector<PackedFile>& files) {
    const Submission submission = read_submission(entries_in_archive(zip_of(files), 99, SIZE_MAX));
    std::string text;
    for (const Source& source : submission.sources) {
        text += source.name + ": " + source.text;
    }
    text += in_words(joined(submission.refusals));
    for (const std::string& path : submission.skipped) {
        text += "skipped " + path;
    }
    return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(notebooks_tests, Shell)

BOOST_AUTO_TEST_CASE(a_notebook_is_read_under_any_name) {
    const std::string notebook = notebook_of({"a = 1", "print(a)\n"});
    const std::string code = "hw.py: a = 1\n# cell 3\nprint(a)\n";
    for (const char* name :
         {"hw.ipynb", "hw.ipynb.json", "hw.json", "hw.py", "hw.txt", "hw", "hw.IPYNB (1)"}) {
        BOOST_TEST(what_is_read({{name, notebook}}) == code);
    }
    BOOST_TEST(what_is_read({{"a.zip", zip_of({{"hw.ipynb", notebook}})}}) == "a.zip/" + code);
    BOOST_TEST(what_is_read({{"hw.ipynb", notebook_of({"a"})}, {"hw.py", "b"}}) ==
               "hw.ipynb.py: a\nhw.py: b");
    BOOST_TEST(what_is_read({{"data.json", R"j({"run": "input()"})j"}}) == "skipped data.json");
}

BOOST_AUTO_TEST_CASE(a_notebook_is_graded_with_its_magics_and_large_outputs) {
    write("case.txt", "2\n2 8\n4 0\n");
    write("hw.ipynb",
          notebook_of({"!pip install it's (odd\n%matplotlib inline\nfiles = !ls\nlen?",
                       "%%bash\necho 1", "%%time\nif input():\n    !ls\nx = (18\n  % 10)",
                       "s = '''\n!a\n'''\nassert s == '\\n!a\\n'\n%time print(x)"}) +
              std::string(2 << 20, ' '));
    const Ran ran = run("kit2048 grade --problem boj12100 --input case.txt hw.ipynb");
    BOOST_TEST(ran.status == 0, ran.out + ran.err);
}

BOOST_AUTO_TEST_CASE(a_file_that_a_cell_writes_is_a_source) {
    BOOST_TEST(what_is_read({{"hw.ipynb", notebook_of({"%%writefile m.cpp\nold",
                                                       "%%writefile m.cpp\nint main() {}",
                                                       "%%writefile in.txt\n2", "!g++ m.cpp"})}}) ==
               "m.cpp: int main() {}");
    BOOST_TEST(what_is_read({{"hw.ipynb",
                              notebook_of({"%%writefile m.py\na", "%%writefile -a m.py\nb"})}}) ==
               "m.py: a\nb");
}

BOOST_AUTO_TEST_CASE(whatever_cannot_be_read_is_refused_or_skipped) {
    const std::string cut = notebook_of({"print(1)"}).substr(0, 40);
    BOOST_TEST(what_is_read({{"a.py", cut}}) == "Refused a.py: it is a damaged notebook.");
    BOOST_TEST(what_is_read({{"a.ipynb", "[1]"}}) == "Refused a.ipynb: it is a damaged notebook.");
    BOOST_TEST(
        contains(what_is_read({{"a.ipynb", notebook_of({"x <- 1"}, "R")}}), "notebook in R"));
    BOOST_TEST(contains(what_is_read({{"a.ipynb", notebook_of({"# to do"})}}), "with no code"));
    BOOST_TEST(what_is_read({{"a.c", " \n"}}) == "Refused a.c: it is empty.");
    BOOST_TEST(what_is_read({{"a.c", "%PDF-1.7"}}) == "Refused a.c: it is not plain text.");
    BOOST_TEST(what_is_read({{"a.py", zip_of({{"word/document.xml", ""}})}}) ==
               "Refused a.py: it is not plain text.");
    BOOST_TEST(what_is_read({{"a.zip", zip_of({{".main.c", "int main() {}"}})}}) ==
               "skipped a.zip");
    BOOST_TEST(contains(what_is_read({{"a.ipynb.py", std::string(2 << 20, '#')}}), "than 1 MB"));
    run("mkdir -p kim/src");
    BOOST_TEST(read_submission(entries_under(folder / "kim")).skipped.at(0) == "src/");
}

BOOST_AUTO_TEST_SUITE_END()
