#include "cli/tutor/reading.hpp"

#include "base/text.hpp"
#include "report/markdown.hpp"
#include "tutor/reading.hpp"
#include "tutor/step_markdown.hpp"

namespace kit2048 {

std::string step_text(const CourseStep& step, const Track& track, bool colour) {
    const bool is_users = step.is_program() && !step.problem->path.empty();
    const auto name_of_image = [](const std::string& image) { return '(' + image + ")\n"; };
    return markdown_as_text(step_markdown(step, track), is_users ? +name_of_image : figure_text,
                            colour);
}

std::string course_text(const std::string& name, const Track& track, bool colour) {
    const CourseStep& step = find_step(name);
    return markdown_as_text(step.is_program() && !to_int(name)
                                ? program_markdown(step, track)
                                : chapter_markdown(find_chapter(name), track),
                            figure_text, colour);
}

std::string page_text(const std::string& name, const Track& track, bool colour) {
    return markdown_as_text(page_markdown(name, track), figure_text, colour);
}

}  // namespace kit2048
