#include "tutor/step_markdown.hpp"

#include "tutor/reading.hpp"

namespace kit2048 {

std::string step_markdown(const CourseStep& step, const Track& track) {
    if (!step.is_program()) {
        return chapter_markdown(find_chapter(step.name), track);
    }
    const Sentence task = say("## In the course\n\n{task}\n", {{"task", worded(step.task, track)}});
    return in_words(
        joined({statement_markdown(*step.problem), step.task.empty() ? Sentence() : task}, "\n"));
}

}  // namespace kit2048
