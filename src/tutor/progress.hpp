// How far a learner has come: .kit2048/progress.json in the workspace.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

struct Standing {
    std::string passed{};  // A fingerprint of the text that last passed. Empty before a pass.
    int hints = 0;         // How many were shown.
};

// By the exercise's name.
using Progress = std::map<std::string, Standing>;

// If the file is damaged or gone, the edited exercises are checked again to rebuild it. Throws an
// InputError if a newer kit wrote it.
Progress load_progress(const Workspace& workspace);

// Changes one entry of the stored progress, safely beside another running command.
void update_standing(const Workspace& workspace, const Chapter& chapter,
                     const std::function<void(Standing&)>& change);

// Whether the exercise passed as it stands now. This builds nothing.
bool is_finished(const Workspace& workspace, const Progress& progress, const Chapter& chapter);

// The first that is not finished. Null at the end of the course.
const Chapter* current_chapter(const Workspace& workspace);

enum class Stage { done, current, to_do };

struct ChapterStage {
    const Chapter* chapter;
    Stage stage;
};

// For each chapter, in order.
std::vector<ChapterStage> chapter_stages(const Workspace& workspace);

// Whether it passed once, whatever has become of it since, or passes now.
bool has_ever_passed(const Workspace& workspace, const Chapter& chapter);

// Grades the exercise, and records a pass.
Result check_exercise(const Workspace& workspace, const Chapter& chapter);

}  // namespace kit2048
