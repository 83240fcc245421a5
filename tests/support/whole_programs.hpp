// The whole programs of the course: each starter fails, and each model answer passes.
#pragma once

#include "languages/track.hpp"
#include "support/grading.hpp"
#include "support/test.hpp"
#include "tutor/course.hpp"

namespace kit2048 {

inline void check_whole_programs(const Track& track) {
    for (const CourseStep& program : course().programs) {
        const std::string& problem = program.problem->id;
        const std::string path = track.folder + "programs/" + track.file_name(program.name);
        BOOST_TEST_INFO_SCOPE(path);

        const Source starter = sample("student/" + path);
        BOOST_TEST(contains(starter.text, "kit2048 read " + problem));
        const Result untouched = graded(starter, problem);
        BOOST_TEST(name_of(untouched.verdict) == "wrong_answer");
        BOOST_TEST(untouched.slip.value_or("") == "");  // It reads and prints in the right form.

        const Result model = graded(sample("reference/solutions/" + path), problem);
        BOOST_TEST(name_of(model.verdict) == "accepted");
        BOOST_TEST(model.warnings.empty(), report_of(model));
    }
}

}  // namespace kit2048
