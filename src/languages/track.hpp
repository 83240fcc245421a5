// The languages in which the course can be taken. The checks are the same in all of them: a track
// adds only a driver, which passes calls to the student's code, and the types that it works with.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

struct ExerciseBuild {
    std::string exercise;  // Its name, and that of its driver.
    Source source;
    // The exercises whose functions it may call. It gets their solutions compiled, and never their
    // text. Neither its own solution nor a later one is there.
    std::vector<std::string> supplied;
    std::vector<std::string> cpp_support;  // The kit's other sources that it may call in C++.
    bool plays_mistakes;                   // Its driver needs the catalogue's moves.
    Limits limits;
    bool runs_own_main = false;  // In place of the driver.
};

struct Track {
    std::string id;
    const Language& language;
    std::string folder;  // Within student/, reference/solutions/ and a workspace. Empty, or "ID/".
    // From the names in C++: merge_line may be MergeLine.java, and mergeLine.
    std::string (*file_name)(const std::string& name);
    std::string (*spelling)(const std::string& function);
    Program (*build)(Sandbox&, const ExerciseBuild&);
};

// Each is defined in the file of its name.
const Track& cpp_track();
const Track& java_track();
const Track& python_track();

const std::vector<const Track*>& tracks();

// Throws an InputError that offers the nearest.
const Track& find_track(std::string_view id);

// By the file's extension. C++ unless that is another track's.
const Track& track_of(const std::string& file_name);

// What the exercises import from the kit, named as it lies beside them. C++ has headers instead.
std::vector<Source> support_of(const Track& track);

// The model answer.
Source solution_in(const Track& track, const std::string& exercise);

// The C++ sources of all that the exercise may call.
std::vector<std::string> supplied_cpp(const ExerciseBuild& build);

// For a driver that plays mistakes and is not in C++: the path of a program that plays them for it.
std::vector<std::string> driver_arguments(Sandbox& sandbox, const ExerciseBuild& build);

}  // namespace kit2048
