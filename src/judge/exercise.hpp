#pragma once

#include "diagnose/result.hpp"
#include "judge/form.hpp"
#include "judge/options.hpp"
#include "languages/source.hpp"

namespace kit2048 {

struct Check;

struct Exercise {
    std::string name;  // Of its stub, its solution and its driver, without ".cpp".
    Form form;
    void (*check)(Check&);
    // The kit's sources that it is linked with, beyond the solutions of the exercises before it.
    std::vector<std::string> extra_sources{};

    std::string file_name() const { return name + ".cpp"; }
};

// In the order of the course.
const std::vector<Exercise>& exercises();

// By name, with or without ".cpp". Throws an InputError that offers the nearest.
const Exercise& find_exercise(std::string_view name);

// Builds the student's file against the reference versions of the earlier exercises, checks it, and
// explains what fails. An exception is the kit's own failure, unless `options.input` is unreadable.
Result grade_exercise(const Source& source, const Exercise& exercise, const GradeOptions& options);

}  // namespace kit2048
