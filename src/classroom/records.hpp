// The folder that a class's results are kept in.
#pragma once

#include <set>

#include "classroom/layout.hpp"
#include "diagnose/marks.hpp"
#include "system/files.hpp"

namespace kit2048 {

// Makes the folder, and keeps other graders out of it while the result lives. Throws an InputError
// if grading would overwrite files that the kit did not write.
Descriptor claim_folder(const fs::path& out, const Cancellation& cancellation);

// The name of the student's files, without an extension: safe on any system, and unlike any
// other's.
std::string file_stem(const Student& student);

// What was stored for the student, if it was graded from the same `inputs`.
std::optional<std::vector<Marked>> stored_marks(const fs::path& out, const Student& student,
                                                const std::string& inputs);

// Writes the student's JSON file and feedback page.
void store_marks(const fs::path& out, const Student& student, const std::string& inputs,
                 const std::vector<Marked>& parts);

// Moves the files of everyone else to superseded/.
void keep_only(const fs::path& out, const std::set<std::string>& stems);

}  // namespace kit2048
