// The files that a student starts from.
#pragma once

#include "judge/exercise.hpp"

namespace kit2048 {

// What a handout holds beside the starters.
inline constexpr const char* handout_readme = "README.md";
inline constexpr const char* handout_assignment = "assignment.toml";
inline constexpr const char* handout_problem_folder = "problem";
bool is_handout_page(const fs::path& path);

Source stub_of(const Exercise& exercise, const Track& track = cpp_track());

// A whole program that does nothing yet.
Source starter_in(const Language& language);

// Whether they differ only in spacing and line ends, which an editor may change by itself.
bool is_untouched(const Source& source, const Source& starter);

}  // namespace kit2048
