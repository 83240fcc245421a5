#pragma once

#include "classroom/results/standing.hpp"

namespace kit2048 {

// One student's page. It can be sent on: it has no link, no seed and nothing of anyone else's.
std::string feedback_page(const Work& work, const Standing& standing, const Assignment& assignment);

// The same without the source, for a system that shows only plain text.
std::string feedback_text(const Work& work, const Standing& standing, const Assignment& assignment);

// The problem's id, or "the course".
Sentence title_of(const Assignment& assignment);

}  // namespace kit2048
