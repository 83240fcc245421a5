#pragma once

#include "grading/assignment.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// What students get: the statement, which is Markdown, with the rules and how to check their work;
// the starters; and an assignment file without the seed or the extra inputs.
std::vector<PackedFile> handout(const Sentence& statement, const Assignment& assignment,
                                const GradeOptions& options);

}  // namespace kit2048
