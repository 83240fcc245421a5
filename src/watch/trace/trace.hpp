// What the watchers wrote, as a tree of calls. docs/watcher.md gives the format.
#pragma once

#include <set>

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
    enum class Scope { global, argument, local } scope;  // What is returned counts as an argument.

    auto operator<=>(const Variable&) const = default;
};

// The grids that a function can see, by variable and layer. A plain variable has the layer 0.
using View = std::map<std::pair<const Variable*, int>, BoardId>;

struct Frame {
    const Function* function;
    const Frame* caller;  // Null for the first.
    int called_at;        // The caller's line.
    int run;
    std::vector<std::pair<std::string, std::string>> arguments{};
    View before{};
    View after{};  // Empty if it never returned.
    std::vector<const Frame*> calls{};
    // How many calls and returns the run had had, with this call, and with its return.
    int entered = 0;
    int left = 0;
};

// A variable has taken a new value: a grid, a list or a number.
struct Write {
    const Frame* frame;
    int line;
    int moment;  // Counted as Frame::entered is.
    const Variable* variable;
    std::optional<BoardId> grid{};
    Line list{};
    std::optional<int> number{};
    bool is_given = false;  // The function was called with it, and did not make it.
};

struct Run {
    BoardId input;
    bool is_complete = false;
    bool has_held_input = false;  // If not, its grids mean something else, and are left out.
    std::vector<Write> writes{};
    std::size_t first_in_detail = SIZE_MAX;
};

// Runs of one program. Everything in it points into it.
struct Recording {
    Recording() = default;
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    Boards boards;
    std::set<Function> functions;
    std::set<Variable> variables;
    std::deque<Frame> frames;
    std::deque<Run> runs;
};

// As a trace spells the file: one word, without its folder.
std::string name_in_trace(const std::string& path);

// Returns the number of the run. The trace comes from the student's process, so it may hold
// anything: reading stops at the first line that makes no sense.
int add_run(Recording& recording, std::string_view trace, const Board& input);

// The first board with tiles that this run holds after its input. Null if there is none.
const Write* first_change(const Recording& recording, int run);

bool is_within(const Frame* frame, const Frame* outer);

}  // namespace kit2048
