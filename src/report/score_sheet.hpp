// The rule behind a score and its arithmetic, in the words that all reports share.
#pragma once

#include "grading/marks.hpp"

namespace kit2048 {

struct ScoreSheet {
    Sentence rule{};
    std::vector<Sentence> groups{};
    Sentence sum{};
};

// Empty if no tests were counted, or if all passed.
ScoreSheet score_sheet(const Grade& grade);

// How the exercises of a course make its score.
Sentence course_sum(const std::vector<Marked>& parts);

}  // namespace kit2048
