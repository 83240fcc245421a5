#pragma once

#include "diagnose/assignment.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// The files of a Gradescope autograder, which runs `kit2048 grade` with these options. It carries
// this very program and its libraries, so its set-up needs nothing but the students' compilers.
// `assignment_files` are an assignment file and then those that it names, or none.
std::vector<PackedFile> gradescope_autograder(const Assignment& assignment,
                                              std::vector<std::string> grade_options,
                                              const std::vector<PackedFile>& assignment_files);

}  // namespace kit2048
