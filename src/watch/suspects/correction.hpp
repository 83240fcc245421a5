// A board to put in place of the program's own: where, when, and made from what.
#pragma once

#include "watch/trace/trace.hpp"

namespace kit2048 {

// A variable, or a layer of one that an argument picks, such as boards[depth + 1].
struct Slot {
    Variable variable;
    int layer = 0;
    std::string plus_argument{};

    std::optional<BoardId> in(const View& view, const Frame& frame) const;
    auto operator<=>(const Slot&) const = default;
};

// What is true of a call, as "name=value". The name is an argument's, ^ and one of the caller's,
// @ for the calling line, or # for the frame's ordinal. Empty if the call has no such name.
std::string fact_of(const Frame& frame, const std::string& name);

// The way of the calls of which all these facts are true.
struct Arm {
    std::vector<std::string> facts;
    std::optional<Direction> asked;  // In a problem of one move, each direction has its own arms.
    Way way{};

    auto operator<=>(const Arm&) const = default;
};

// With no caller: as the function returns, its target gets the remedy of what its source was at the
// start. With one: as the function starts, its target gets the remedy of the caller's source.
struct Correction {
    Function function;
    std::optional<Function> caller;
    Slot source;
    Slot target;
    int margin = 0;
    std::string lane_argument{};  // If set, only the row or column that it names is remedied.
    Operation remedy = Operation::move;
    std::vector<Arm> arms{};

    bool is_of_whole_board() const { return lane_argument.empty() && !target.variable.is_list; }
};

// A call that the correction is about.
struct Sample {
    const Frame* frame;
    BoardId before;
    BoardId after;
};

std::vector<Sample> samples_of(const Correction& correction, const Recording& recording);

// The sample's board after that operation, before it is put into any orientation.
BoardId expected_of(const Correction& correction, const Sample& sample, Operation operation,
                    Direction direction, Boards& boards);

// A call that the correction would change.
struct WrongStep {
    int run;
    int moment;
    int line;  // Of the call.
    std::string call;
    Way way;
    Board before;
    Board after;  // Turned back, if the way leaves it turned.
    Board correct;
    bool is_some_move;  // Though not the one that its way asks for.
};

std::vector<WrongStep> wrong_steps(const Correction& correction, Recording& recording);

}  // namespace kit2048
