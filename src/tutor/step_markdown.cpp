#include "tutor/step_markdown.hpp"

namespace kit2048 {

std::string program_markdown(const CourseStep& step, const Track& track) {
    const Sentence task = say("## In the course\n\n{task}\n", {{"task", worded(step.task, track)}});
    return in_words(
        joined({statement_markdown(*step.problem), step.task.empty() ? Sentence() : task}, "\n"));
}

std::string step_markdown(const CourseStep& step, const Track& track, Medium medium) {
    const std::string chapter =
        step.opens_chapter ? chapter_markdown(find_chapter(step.name), track, medium) : "";
    const std::string program = step.is_program() ? program_markdown(step, track) : "";
    return in_words(joined({chapter, program}, "\n"));
}

}  // namespace kit2048
