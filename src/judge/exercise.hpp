#pragma once

#include "judge/checks.hpp"
#include "judge/options.hpp"

namespace kit2048 {

// With what its entry in lessons/course.toml says of its build.
struct Exercise : Checker {
    std::string stands_in_for;
    std::vector<std::string> cpp_support;
    bool plays_mistakes;

    std::string file_name(const Track& track = cpp_track()) const { return track.file_name(name); }
};

// In the order of the course.
const std::vector<Exercise>& exercises();

// In any track, by the name alone, as people save it.
bool is_file_of(const Exercise& exercise, const std::string& path);

// By name, or by its file in any track. Throws an InputError that offers the nearest.
const Exercise& find_exercise(std::string_view name);

// Builds the student's file, in the track of its name, against the reference versions of the
// earlier exercises. Throws an InputError if `options.input` is unreadable.
Check build_exercise(Sandbox& sandbox, const Source& source, const Exercise& exercise,
                     const GradeOptions& options);

// The same, to run the main that the student wrote in place of the driver.
Program build_own_main(Sandbox& sandbox, const Source& source, const Exercise& exercise,
                       const GradeOptions& options);

}  // namespace kit2048
