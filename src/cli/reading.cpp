#include "cli/reading.hpp"

#include "report/markdown.hpp"
#include "tutor/reading.hpp"
#include "tutor/step_markdown.hpp"

namespace kit2048 {
namespace {

// All the pages lie in one folder, so any chapter finds their figures.
std::string draw(const std::string& image) {
    return figure_text(course().chapters.front(), image);
}

}  // namespace

std::string step_text(const CourseStep& step, const Track& track, bool colour) {
    return markdown_as_text(step_markdown(step, track), draw, colour);
}

std::string page_text(const std::string& name, const Track& track, bool colour) {
    return markdown_as_text(page_markdown(name, track), draw, colour);
}

}  // namespace kit2048
