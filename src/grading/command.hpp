// Grading a program in any language that is installed, by a command that runs it.
#pragma once

#include "diagnose/result.hpp"
#include "judge/options.hpp"
#include "judge/submission.hpp"

namespace kit2048 {

// Split at spaces, but not inside quotes. Throws an InputError if it is empty, a quote is left
// open, or its program is neither installed nor a path.
std::vector<std::string> command_words(const std::string& command);

// The reverse.
std::string command_text(const std::vector<std::string>& words);

// It runs in a copy of the files.
Result grade_by_command(const std::vector<PackedFile>& files, const std::vector<std::string>& words,
                        const Problem& problem, const GradeOptions& options);

}  // namespace kit2048
