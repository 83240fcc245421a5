#include "tutor/playing.hpp"

#include "grading/grading.hpp"

namespace kit2048 {

bool can_play(const CourseStep& step) {
    return !step.is_program() && &step.exercise->form == &move_form &&
           !step.exercise->plays_mistakes;
}

OwnMove::OwnMove(const Source& source, const CourseStep& step, const GradeOptions& options)
    : source_(source),
      exercise_(*step.exercise),
      options_(options),
      sandbox_(options.isolation, options.cancellation),
      check_(build_exercise(sandbox_, source, exercise_, options)) {}

std::optional<Result> OwnMove::fault_on(const Case& item) const {
    Check once = check_;
    once.own_case = item;
    if (check_.driver.program.compilation.succeeded() && exercise_.check(once).failures.empty()) {
        return std::nullopt;
    }
    GradeOptions options = options_;
    options.input = {"board", move_form.print(item)};
    return grade_exercise(source_, exercise_, options);
}

}  // namespace kit2048
