#include "tutor/trying.hpp"

#include "grading/grading.hpp"
#include "reference/problems/sample.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

Result unchecked(const CourseStep& step, const Diagnosis& why) {
    return {{Verdict::missing}, why, step.name};
}

Result unreadable(const Workspace& workspace, const CourseStep& step) {
    const fs::path file = workspace.file_of(step);
    const std::vector<Argument> facts{{"file", file.string()},
                                      {"megabytes", largest_source_bytes >> 20}};
    return unchecked(
        step, is_taken(file)
                  ? Diagnosis{.headline = say("too large to check"),
                              .explanation = say("{file} is over {megabytes} MB, the limit for a "
                                                 "source file. Was something pasted into it?",
                                                 facts)}
                  : Diagnosis{.headline = say("{file} is not there", facts)});
}

}  // namespace

Result grade_step(const Workspace& workspace, const CourseStep& step,
                  const std::optional<Source>& source) {
    if (!source) {
        return unreadable(workspace, step);
    }
    if (!is_edited(workspace, step)) {
        return unchecked(step, {.headline = say("not started"),
                                .explanation = worded(step.task, *workspace.track),
                                .not_attempted = true});
    }
    return step.is_program() ? grade_program(*source, *step.problem, workspace.options)
                             : grade_exercise(*source, *step.exercise, workspace.options);
}

Result run_step(const Workspace& workspace, const CourseStep& step,
                const std::optional<Source>& input) {
    const std::optional<Source> source = saved_source(workspace, step);
    if (!source) {
        return unreadable(workspace, step);
    }
    GradeOptions options = workspace.options;
    options.input = input;
    if (!step.is_program()) {
        return run_own_main(*source, *step.exercise, options);
    }
    const Problem& problem = *step.problem;
    options.input = input.value_or(Source{"sample", input_text(problem, sample_of(problem))});
    Result result = grade_program(*source, problem, options);
    if (!input && result.verdict == Verdict::accepted) {
        result.headline =
            say("correct on the statement's sample; the kit's own tests were not run");
    }
    return result;
}

}  // namespace kit2048
