// Playing the game with the learner's own move.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

// Whether the step's exercise is a whole move.
bool can_play(const CourseStep& step);

// Built once, and then asked for one move after another. Of no more use once it is cancelled.
class OwnMove {
public:
    OwnMove(const Source& source, const CourseStep& step, const GradeOptions& options);

    // Nothing if it makes the correct move. The process that makes it has made the game's earlier
    // moves, so what the function keeps between moves shows.
    std::optional<Result> fault_on(const std::string& game, const Case& item,
                                   const GradeOptions& options);

    bool is_of(const Source& source) const {
        return source.name == source_.name && source.text == source_.text;
    }

private:
    Source source_;
    const Exercise& exercise_;
    Cancellation cancellation_;  // That of the move under way.
    Sandbox sandbox_;
    Check check_;
    std::string game_;
};

}  // namespace kit2048
