// Chapters and problem statements, as Markdown.
#pragma once

#include "tutor/course.hpp"

namespace kit2048 {

std::string chapter_markdown(const Chapter& chapter);

// Beside each `image` that a chapter links to lies the same figure as text.
std::string figure_text(const Chapter& chapter, const std::string& image);

Sentence statement_markdown(const Problem& problem);

// The statement, without the languages and the command that grades it.
Sentence task_markdown(const Problem& problem);

}  // namespace kit2048
