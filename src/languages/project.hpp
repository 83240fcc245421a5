// Which of a student's files make up a program.
#pragma once

#include "languages/language.hpp"

namespace kit2048 {

// By its name. A test uses the program, and is not thereby the program.
bool is_test(const Source& source);

// The files that a program may start in: one, if all is well.
std::vector<Source> entry_points(const std::vector<Source>& sources);

// Builds the program that starts in the first of the sources, with those that it needs of the rest.
// It will run as it would on that judge.
Program build_project(Sandbox& sandbox, const Language& language,
                      const std::vector<Source>& sources, const Limits& limits,
                      const Judge& judge = {}, const std::optional<Callee>& callee = {});

// The names of the files in its folder that the source uses. It reads none of them.
std::vector<std::string> neighbours_used(const Source& source, const fs::path& path);

}  // namespace kit2048
