#pragma once

#include "system/archive.hpp"

namespace kit2048 {

// The files of a Gradescope autograder, which runs `kit2048 grade` with these options. It carries
// this very program and its libraries, so its set-up needs nothing but the students' compilers.
std::vector<PackedFile> gradescope_autograder(const std::vector<std::string>& grade_options);

}  // namespace kit2048
