// Each student's stored result.
#pragma once

#include "classroom/download/student.hpp"
#include "classroom/results/out_folder.hpp"
#include "grading/marks.hpp"

namespace kit2048 {

// The name of the student's files, without an extension: safe on any system, and unlike any
// other's.
std::string file_stem(const Student& student);

// Both within the folder of results.
fs::path record_path(const Student& student);
fs::path page_path(const Student& student);

// What was stored for the student, if it was graded from the same `inputs`.
std::optional<std::vector<Marked>> stored_marks(const fs::path& out, const Student& student,
                                                const std::string& inputs);

void store_marks(OutFolder& out, const Student& student, const std::string& inputs,
                 const std::vector<Marked>& parts);

// Throws an InputError if the `format` of the file is past the `newest` that this kit reads.
void refuse_newer(const fs::path& file, int format, int newest);

}  // namespace kit2048
