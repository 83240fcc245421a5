// What a run was told, kept so that the next can say what has changed.
#pragma once

#include "grading/assignment.hpp"

namespace kit2048 {

// All that a result depends on, apart from the student's files.
std::string result_settings(const Assignment& assignment, const GradeOptions& options);

// A sentence for each difference from the last run that finished in `out`.
std::vector<Sentence> changed_settings(const fs::path& out, const Assignment& assignment,
                                       const GradeOptions& options);

// The problem's id, or the names of the exercises.
std::string task_of(const Assignment& assignment);

// That of the last run that finished in `out`. Empty if it is not known.
std::string stored_task(const fs::path& out);

// That of the last run in `out`, even if it was cut short.
std::optional<Seed> stored_seed(const fs::path& out);

void store_settings(const fs::path& out, const Assignment& assignment, const GradeOptions& options);

}  // namespace kit2048
