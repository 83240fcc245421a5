// Chapters and problem statements, as Markdown.
#pragma once

#include "languages/track.hpp"
#include "tutor/course.hpp"

namespace kit2048 {

// A chapter speaks of commands and keys, or of buttons.
enum class Medium { terminal, site };

// With only the track's listings and notes, and with functions and files named as they are there.
// The answers stay folded in <details>.
std::string chapter_markdown(const Chapter& chapter, const Track& track = cpp_track(),
                             Medium medium = Medium::terminal);

// The same for a page of lessons/ that is no chapter, such as "finding-a-bug".
std::string page_markdown(const std::string& name, const Track& track,
                          Medium medium = Medium::terminal);

// Beside each `image` that a chapter links to lies the same figure as text.
std::string figure_text(const std::string& image);

Sentence statement_markdown(const Problem& problem);

// The statement, without the languages and the command that grades it.
Sentence task_markdown(const Problem& problem);

// The rules, and what a function for them must do.
Sentence function_markdown(const Problem& problem, const std::vector<std::string>& names);

}  // namespace kit2048
