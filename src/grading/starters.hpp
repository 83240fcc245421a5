// The files that a student starts from.
#pragma once

#include "judge/exercise.hpp"

namespace kit2048 {

// What a handout holds beside the starters.
inline constexpr const char* handout_readme = "README.md";
inline constexpr const char* handout_assignment = "assignment.toml";
inline constexpr const char* handout_problem_folder = "problem";
bool is_handout_page(const fs::path& path);

// A file of student/, with its comments in the language that is spoken.
Source starter_at(const fs::path& path);

Source stub_of(const Exercise& exercise, const Track& track = cpp_track());

// Gives `reword` each paragraph of the comments and docstrings that have their lines to themselves,
// as one line with single spaces. The lines that it returns take its place, unless it is the same.
std::string with_comments_reworded(const Source& source, const Reshape& reword);

// A whole program that does nothing yet.
Source starter_in(const Language& language);

// Four moves, or else a line rule if its name speaks of a merge, a line or a row, or else a move.
Source function_starter_in(const Language& language, const std::vector<std::string>& names);

// Whether they differ only in spacing and line ends, which an editor may change by itself.
bool is_untouched(const Source& source, const Source& starter);

// Whether it is an untouched copy of that file of student/, from any release and in any language.
bool is_starter(const Source& source, const Source& starter);

// That is told by a list, which has a starter_record() on each line. refresh_lessons adds to it.
fs::path starter_records_path();
std::string starter_record(const Source& starter);

}  // namespace kit2048
