// Grading all that one student handed in.
#pragma once

#include "grading/points.hpp"
#include "judge/exercise.hpp"
#include "judge/submission.hpp"

namespace kit2048 {

struct SetExercise {
    const Exercise* exercise;
    double points;
};

// A whole program for `problem` if that is set, and otherwise the exercises.
struct Assignment {
    const Problem* problem = nullptr;
    std::vector<SetExercise> exercises{};
    std::vector<const Language*> languages = kit2048::languages();  // That it may be done in.
    Scoring scoring{};
    std::string gradebook_column{};  // Empty unless the instructor has named one.
    bool sets_total = false;         // Else a gradebook's column may say what it is worth.
    // If one of these is set, it is what answers the problem.
    std::vector<std::string> function{};  // One name, or four.
    std::vector<std::string> command{};
};

// What of these entries the assignment needs.
Submission submission_for(const Assignment& assignment, const std::vector<Entry>& entries,
                          const Cancellation& cancellation);

// What a student starts from, for a whole program or a function.
Source starter_for(const Assignment& assignment, const Language& language);

std::vector<const Track*> tracks_of(const Assignment& assignment);

// A text that changes with whatever a result depends on in these two, and not with the points.
std::string grading_settings(const Assignment& assignment, const GradeOptions& options);

// Parts that were graded with the same settings, worth what the assignment says now.
std::vector<Marked> with_points_of(const Assignment& assignment, std::vector<Marked> parts);

// The result of a program that starts in this file, if the assignment does not allow its language.
std::optional<Result> language_refusal(const Source& start, const Assignment& assignment,
                                       Seed seed);

// A part for the program, or one for each exercise. A part has the verdict `missing` if no file is
// there for it, if that is an untouched starter, or if it cannot be told which file is meant.
std::vector<Marked> grade_submission(const Submission& submission, const Assignment& assignment,
                                     const GradeOptions& options);

}  // namespace kit2048
