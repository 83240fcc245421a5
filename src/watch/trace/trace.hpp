// What the watchers wrote, as a tree of calls. docs/watcher.md gives the format.
#pragma once

#include <set>

#include "reference/problems/problem.hpp"
#include "watch/trace/boards.hpp"

namespace kit2048 {

struct Function {
    std::string file;
    int line = 0;
    std::string name;

    auto operator<=>(const Function&) const = default;
};

struct Variable {
    std::string name;  // For one of a stack of boards, with [] in place of its layer.
    enum class Scope { result, argument, global, local } scope;
    bool is_list = false;  // It is held as the top row of a board.

    auto operator<=>(const Variable&) const = default;
};

// The grids and lists that a function can see, by variable and layer. A plain one has the layer 0.
using View = std::map<std::pair<const Variable*, int>, BoardId>;

struct Frame {
    const Function* function;
    const Frame* caller;  // Null for the first.
    int called_at;        // The caller's line.
    int run;
    int ordinal = 0;  // How many calls of the same function the caller had made.
    std::vector<std::pair<std::string, std::string>> arguments{};
    View before{};
    View after{};  // Empty if it never returned.
    // How many calls and returns the run had had, with this call, and with its return.
    int entered = 0;
    int left = 0;
};

// A variable holds a new board.
struct Write {
    const Frame* frame;
    int line;
    int moment;  // Counted as Frame::entered is.
    const Variable* variable;
    BoardId board;
};

struct Run {
    Case item;
    BoardId input;
    bool is_complete = false;
    std::vector<Write> writes{};
};

// Runs of one program. Everything in it points into it.
struct Recording {
    explicit Recording(const Rules& rules = {}) : boards(rules) {}
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    Boards boards;
    // 1 if the program counts rows from 1. The first run tells, so it should be on a rich board.
    // Nothing if that run never held its input: then grids mean something else, and are left out.
    std::optional<int> margin;
    std::set<Function> functions;
    std::set<Variable> variables;
    std::deque<Frame> frames;
    std::deque<Run> runs;
};

// As a trace spells the file: one word, without its folder.
std::string name_in_trace(const std::string& path);

// The trace comes from the student's process, so it may hold anything: reading stops at the first
// line that makes no sense.
const Run& add_run(Recording& recording, std::string_view trace, const Case& item);

// For each function, those that were called while it ran.
std::map<Function, std::set<Function>> callees_in(const Recording& recording);

// "sweep(way=2)".
std::string call_text(const Frame& frame);

// The variable as the student would know it.
std::string name_of(const Variable& variable);

}  // namespace kit2048
