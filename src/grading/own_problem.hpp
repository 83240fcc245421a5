// Problems by id, or by the path of a user's file.
#pragma once

#include "judge/options.hpp"

namespace kit2048 {

// Gives the isolation and the cancellation of a problem's solution, if that ever has to run.
using SolutionOptions = std::function<GradeOptions()>;

// In the best sandbox that there is, or not at all.
GradeOptions sandboxed_options();

bool names_a_problem_file(const std::string& word);

// A path is taken from `folder`. Each file is read once, so one problem has one address. Throws an
// InputError that names the file, the line and the cause.
const Problem& named_problem(const std::string& word,
                             const SolutionOptions& options = sandboxed_options,
                             const fs::path& folder = {});

// The paths of its file and of those that it names. None for a problem that ships.
std::vector<fs::path> files_of(const Problem& problem);

}  // namespace kit2048
