// tests/stored/class-1 holds results as grade-class first stored them.
#include "classroom/download/layout.hpp"
#include "classroom/results/records.hpp"
#include "report/json.hpp"
#include "support/shell.hpp"
#include "support/test.hpp"

using namespace kit2048;

BOOST_FIXTURE_TEST_SUITE(stored_class_tests, Shell)

BOOST_AUTO_TEST_CASE(a_programs_and_a_courses_result_are_found_and_open_whole) {
    const fs::path out = checkout() / "tests/stored/class-1";
    OutFolder copy(folder, {});
    const Class found = find_students({entry_named("b/rotate.cpp"), entry_named("student04.c")});
    BOOST_TEST(found.students.size() == 2);
    for (const Student& student : found.students) {
        const fs::path file = fs::path("results") / (file_stem(student) + ".json");
        const Json stored = Json::parse(read_file(out / file));
        const std::string inputs = stored.at("inputs");
        store_marks(copy, student, inputs, stored_marks(out, student, inputs).value());
        for (const Json& change : Json::diff(stored, Json::parse(read(file)))) {
            BOOST_TEST(change.at("op") == "add", change.dump());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
