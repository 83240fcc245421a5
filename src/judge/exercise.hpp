#pragma once

#include "judge/exercise_evidence.hpp"
#include "judge/options.hpp"

namespace kit2048 {

struct Exercise {
    std::string name;  // Of its stub, its solution and its driver, without ".cpp".
    const Form& form;
    ExerciseEvidence (*check)(const Check&);
    // The kit's sources that it is linked with, beyond the solutions of the exercises before it.
    std::vector<std::string> extra_sources{};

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
