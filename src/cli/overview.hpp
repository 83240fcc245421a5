// Telling learners where they are.
#pragma once

#include "tutor/hints.hpp"

namespace kit2048 {

// A line for each chapter.
std::string chapter_list(const Workspace& workspace, bool colour);

// The progress, where to read and what to edit.
std::string chapter_banner(const Workspace& workspace, const Chapter& chapter, bool colour);

// The hints so far, and how to get more.
std::string hints_text(const Workspace& workspace, const Chapter& chapter, const Hints& hints);

// What follows the pass of an exercise, before the next chapter.
std::string after_pass(const Workspace& workspace, const Chapter& chapter);

Sentence farewell(const Workspace& workspace);

}  // namespace kit2048
