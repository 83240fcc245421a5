#include "tutor/playing.hpp"

#include "diagnose/exercise_failure.hpp"
#include "grading/grading.hpp"

namespace kit2048 {

bool can_play(const CourseStep& step) {
    return !step.is_program() && &step.exercise->form == &move_form &&
           !step.exercise->plays_mistakes;
}

OwnMove::OwnMove(const Source& source, const CourseStep& step, const GradeOptions& options)
    : source_(source),
      exercise_(*step.exercise),
      cancellation_(options.cancellation),
      sandbox_(options.isolation, {[this] { return cancellation_.is_requested(); }}),
      check_(build_exercise(sandbox_, source, exercise_, options)) {}

std::optional<Result> OwnMove::fault_on(const std::string& game, const Case& item,
                                        const GradeOptions& options) {
    cancellation_ = options.cancellation;
    if (!check_.driver.program.compilation.succeeded()) {
        return grade_exercise(source_, exercise_, options);
    }
    if (std::exchange(game_, game) != game) {
        check_.game.clear();
    }
    check_.game.push_back(item);
    const ExerciseEvidence evidence = exercise_.check(check_);
    if (evidence.failures.empty()) {
        return std::nullopt;
    }
    check_.game.pop_back();  // The game stays where it was.
    Check whole = check_;
    whole.game.clear();  // A repair must pass all of the exercise's tests.
    const Grade grade{grade_of(evidence, check_.track.language).verdict};
    return Result{grade, diagnose(whole, exercise_, evidence, options), exercise_.name};
}

}  // namespace kit2048
