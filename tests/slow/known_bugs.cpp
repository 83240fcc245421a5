// Each program of tests/cases/bugs ends in a comment with its problem, and the faults to be found.
#include "languages/messages.hpp"
#include "support/shell.hpp"
#include "support/styles.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(known_bugs_tests, Shell)

BOOST_AUTO_TEST_CASE(each_gets_its_true_faults_and_its_repair_applies) {
    for (const fs::path& path : entries_of(checkout() / "tests/cases/bugs")) {
        const Source source = sample("tests/cases/bugs/" + path.filename().string());
        const std::string expectation(after(lines_of(source.text), " Expect ").value());
        const std::string problem = expectation.substr(0, expectation.find(':'));
        const Result result = graded(source, problem);
        BOOST_TEST(problem + ": " + faults_in(result) == expectation, source.name
                                                                          << "\n"
                                                                          << report_of(result));
        if (!result.spoiler.empty()) {
            write(source.name, source.text);
            write("change.diff", result.spoiler);
            BOOST_TEST(run("patch -i change.diff").status == 0, source.name);
            BOOST_TEST(read(source.name) == result.mended.at(0).text);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
