// One student's hand-in, graded, and the points that it is given.
#pragma once

#include "classroom/overrides.hpp"
#include "diagnose/assignment.hpp"

namespace kit2048 {

struct Work {
    Student student;
    std::vector<Marked> parts;
    Submission submission{};
    Override by_hand{};
    Points automatic{};
    std::vector<Sentence> attention{};  // What no override has settled.
    std::optional<double> points{};     // Nothing while it needs attention.
};

// Fills in the last three.
Work with_points(Work work, const Assignment& assignment);

// All the sources for a program, and for an exercise those that bear its name.
std::vector<Source> sources_for(const Result& part, const Work& work, const Assignment& assignment);

}  // namespace kit2048
