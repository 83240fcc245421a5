// Playing the game with the learner's own move.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// Whether the step's exercise is a whole move.
bool can_play(const CourseStep& step);

// Built once, and then asked for one move after another.
class OwnMove {
public:
    OwnMove(const Source& source, const CourseStep& step, const GradeOptions& options);

    // Nothing if it makes the correct move. Otherwise the report on that very move.
    std::optional<Result> fault_on(const Case& item) const;

    bool is_of(const Source& source) const {
        return source.name == source_.name && source.text == source_.text;
    }

private:
    Source source_;
    const Exercise& exercise_;
    GradeOptions options_;
    Sandbox sandbox_;
    Check check_;
};

}  // namespace kit2048
