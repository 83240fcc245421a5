// The scores.csv that Classroom 50 writes beside its clones.
#pragma once

#include <map>

#include "classroom/download/labels.hpp"
#include "classroom/download/student.hpp"

namespace kit2048 {

struct CloneScore {
    bool has_submitted = false;
    Lateness lateness = Lateness::unknown;
};

using CloneScores = std::map<std::string, CloneScore>;  // By username, in lower case.

// Takes the file out of the entries. Nothing if they have none, or it is someone else's table.
std::optional<CloneScores> take_clone_scores(std::vector<Entry>& entries);

// What stands before the username in the clones' names, or nothing if none is a listed user's.
std::string slug_of_clones(const Names& clones, const CloneScores& scores);

// Tells who was late, and adds a row that waits for whoever has submitted and has no clone.
void add_clone_scores(std::vector<Student>& students, CloneScores scores);

}  // namespace kit2048
