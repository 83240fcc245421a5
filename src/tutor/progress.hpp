// How far a learner has come in a track: its progress.json, under .kit2048/ in the workspace.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// In the words that the learner read.
struct GivenHint {
    std::string text{};
    int number = 0;
    std::string change{};

    bool operator==(const GivenHint&) const = default;
};

struct StepProgress {
    std::string passed{};      // A fingerprint of the text that last passed. Empty before a pass.
    int hints = 0;             // How many were shown.
    std::string hinted_bug{};  // What the last hint about the learner's own bug spoke to.
    bool skipped = false;
    std::string passed_code{};  // A fingerprint of that text without its comments.
    std::vector<GivenHint> given_hints{};
};

// By the step's name.
using Progress = std::map<std::string, StepProgress>;

// If the file is damaged or gone, the edited steps are checked again to rebuild it. Throws an
// InputError if a newer kit wrote it.
Progress load_progress(const Workspace& workspace);

// Changes one entry of the stored progress, safely beside another running command.
void update_progress(const Workspace& workspace, const CourseStep& step,
                     const std::function<void(StepProgress&)>& change);

enum class Stage { done, current, to_do, skipped };

struct StepStage {
    const CourseStep* step;
    Stage stage;
    bool has_changed = false;  // Since it passed.
};

// For each step, in order. One is done if it passed as it stands now, comments apart, so this
// builds nothing. A program that the learner has gone past waits until the chapters are done.
std::vector<StepStage> step_stages(const Workspace& workspace);

// Null at the end of the course.
const CourseStep* current_step(const Workspace& workspace);

// Whether it passed once, whatever has become of it since, or passes now.
bool has_ever_passed(const Workspace& workspace, const CourseStep& step);

// Grades the step's file, and records a pass.
Result check_step(const Workspace& workspace, const CourseStep& step);

// Only a program can be skipped. Returns whether this one was.
bool skip_step(const Workspace& workspace, const CourseStep& step);

}  // namespace kit2048
