// Grading many students at once, and storing their results.
#pragma once

#include "classroom/grade_class.hpp"
#include "classroom/results/recall.hpp"

namespace kit2048 {

// One student's way through the run. Sources are read anew for each step, so memory stays flat.
struct Task {
    const Student* student;
    const PastRow* past;
    Recalled recalled{};
    Override by_hand{};  // Empty unless it applies.
    std::string inputs{};
    bool is_done = false;
    Sentence failure{};
};

// Notes the task's inputs, and whether the result that is stored was graded from them.
void look_up_result(Task& task, const Submission& whole, const OutFolder& out,
                    const ClassOptions& options);

// Without the files that an override leaves out. Throws if they are no longer the task's inputs.
Submission submission_of(const Task& task, const ClassOptions& options);

// Grades those that are not done, and returns how many those were.
int grade_pending(std::vector<Task>& tasks, OutFolder& out, const ClassOptions& options);

}  // namespace kit2048
