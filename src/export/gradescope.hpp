#pragma once

#include "grading/assignment.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// The files of a Gradescope autograder, which runs `kit2048 grade` with these options. It carries
// this very program and its libraries, so its set-up needs nothing but the students' compilers.
// `assignment_files` are an assignment file and then those that it names, or none.
std::vector<PackedFile> gradescope_autograder(const Assignment& assignment,
                                              const std::vector<std::string>& grade_options,
                                              const std::vector<PackedFile>& assignment_files);

// That of the autograder in this zip, so that exporting it again changes no grade. Nothing if no
// autograder is there, or if it has the seed that everyone knows.
std::optional<Seed> private_seed_in(const fs::path& zip);

// In `folder`, and as far from each other as they lie here, so that their paths to each other hold.
std::vector<PackedFile> packed_together(const std::vector<fs::path>& files,
                                        const std::string& folder);

}  // namespace kit2048
