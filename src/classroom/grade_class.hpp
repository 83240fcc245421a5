#pragma once

#include "classroom/gradebook.hpp"
#include "classroom/summary.hpp"

namespace kit2048 {

struct ClassOptions {
    Assignment assignment;
    GradeOptions grading;
    fs::path out;
    int jobs = 1;
    std::vector<Override> overrides{};
    const Roster* roster = nullptr;
    std::optional<GradeColumn> column{};  // Of the roster, if that is a gradebook.
    // Called, by one thread at a time, with how many of those who need grading are done.
    std::function<void(int done, int total)> on_progress = [](int, int) {};
    // Called before anything is changed, with each way in which this run differs from the last.
    std::function<void(const Sentence&)> on_change = [](const Sentence&) {};
};

// A student whom a failure of the kit's own left without a grade.
struct Ungraded {
    std::string student;
    Sentence cause;
};

struct ClassOutcome {
    Summary summary;
    int graded = 0;  // The others' results were up to date.
    std::vector<Ungraded> failures{};
    std::vector<fs::path> edited{};  // Where the files that were changed by hand are now.
};

// Grades those whose stored results are missing or out of date, and writes all the reports.
ClassOutcome grade_class(std::vector<Student> students, const ClassOptions& options);

}  // namespace kit2048
