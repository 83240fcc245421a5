#include "watch/suspects/state_faults.hpp"

#include <algorithm>
#include <ranges>

#include "reference/vocabulary.hpp"
#include "watch/suspects/narrow.hpp"
#include "watch/suspects/sequences.hpp"

namespace kit2048 {
namespace {

bool shares_rows(const std::vector<Step>& steps, const Boards& boards) {
    const auto count = [&](BoardId Step::* board) {
        return std::ranges::count_if(
            steps, [&](const Step& step) { return has_equal_rows(boards[step.*board]); });
    };
    const auto leaves_tiles = [&](const Step& step) { return boards.has_tiles(step.after); };
    return count(&Step::after) == std::ssize(steps) && count(&Step::before) < std::ssize(steps) &&
           std::ranges::any_of(steps, leaves_tiles);
}

struct Start {
    const Branch* branch;
    BoardId board;
    const Frame* witness;  // The call that was given it.
};

// The board that the branch was really made from, if that is one that the program had lying about.
std::optional<Start> real_start(const Branch& branch, Study& study) {
    Boards& boards = study.recording.boards;
    for (const Frame* call : calls_before(branch)) {
        const Step* const step = step_of(call, study.roles);
        if (step != nullptr && makes_moves(call->function, study.roles) &&
            study.roles.at(call->function).is_exact() &&
            boards.shape(step->before) != boards.shape(branch.before)) {
            return Start{&branch, step->before, call};
        }
    }
    const View input{{{}, study.recording.runs[branch.frame->run].input}};
    const Frame* const elder = branch.elder != nullptr ? branch.elder : branch.frame;
    for (const View* view : {branch.elder != nullptr ? &elder->after : &input, &elder->before,
                             &branch.frame->before, &input}) {
        for (const auto& [place, board] : *view) {
            if (boards.has_tiles(board) && (boards.allows(Operation::move, board, branch.after) ||
                                            boards.allows(Operation::turn, board, branch.after))) {
                return Start{&branch, board, branch.child};
            }
        }
    }
    return std::nullopt;
}

Scene two_starts(const Sentence& caption, const Board& should, const Board& did) {
    const Picture correct = picture_of(say("should start from"), should);
    return {caption, {correct, marked_against(picture_of(say("started from"), did), correct)}};
}

Sentence copy_advice() {
    return joined({say("Every branch must start from the same board. Give each its own copy, made "
                       "anew for each direction, rows and all."),
                   see("a-copy-for-each-branch")});
}

// Whether its calls leave a board that they were given changed.
bool changes_argument(const Role& role) {
    return std::ranges::any_of(role.steps, [](const Step& step) {
        return std::ranges::any_of(step.frame->before, [&](const auto& entry) {
            const auto after = step.frame->after.find(entry.first);
            return entry.first.first->scope == Variable::Scope::argument &&
                   entry.second == step.before && after != step.frame->after.end() &&
                   after->second != step.before;
        });
    });
}

// Whether the call returns its result from a variable of its own, as if that were a copy.
bool has_own_name_for_it(const Step& step) {
    return std::ranges::any_of(step.frame->after,
                               [&](const auto& entry) {
                                   return entry.first.first->scope == Variable::Scope::local &&
                                          entry.second == step.after;
                               }) &&
           std::ranges::any_of(step.frame->after, [](const auto& entry) {
               return entry.first.first->name == "return";
           });
}

// A helper that is meant to copy a board, and does not: it leaves cells out, or shares its rows.
std::vector<Location> faulty_copiers(const Study& study) {
    const bool some_mover_copies = std::ranges::any_of(study.roles, [](const auto& entry) {
        return entry.second.operation == Operation::move && !changes_argument(entry.second);
    });
    std::vector<Location> locations;
    for (const Function& function : study.recording.functions) {
        const auto role = study.roles.find(&function);
        if (makes_moves(&function, study.roles) &&
            (some_mover_copies || has_own_name_for_it(role->second.steps.front())) &&
            changes_argument(role->second) && role->second.steps.front().frame->caller != nullptr &&
            study.recursion.functions.contains(
                role->second.steps.front().frame->caller->function)) {
            locations.push_back(
                location_of(function, say("changes the board that it is given, and not a copy")));
        }
        if (role != study.roles.end() && role->second.operation == Operation::copy &&
            !role->second.is_exact()) {
            locations.push_back(
                location_of(function, say("its copy of the board is not always whole")));
        }
    }
    return locations;
}

// Whether each cell is that of one board or of the other.
bool is_mixed_of(const Board& mixed, const Board& first, const Board& second) {
    const std::array lines{mixed.cells(), first.cells(), second.cells()};
    return std::ranges::all_of(
        std::views::iota(std::size_t{0}, lines[0].size()), [&](std::size_t cell) {
            return lines[0][cell] == lines[1][cell] || lines[0][cell] == lines[2][cell];
        });
}

struct Uncleared {
    const Frame* call;
    const Variable* variable;
    WrongMove move;
};

// If the call wrote a correct move of one board over another, which shows where the move is empty.
std::optional<Uncleared> uncleared_in(const Step& step, Boards& boards) {
    const Frame& call = *step.frame;
    const Board& made = boards[step.after];
    for (const auto& [ignored, source] : call.before) {
        for (const Direction wall : all_directions) {
            const Board& correct = boards[boards.result(Operation::move, source, wall)];
            const auto target = std::ranges::find_if(call.before, [&](const auto& entry) {
                const auto after = call.after.find(entry.first);
                return after != call.after.end() && after->second == step.after &&
                       is_mixed_of(made, correct, boards[entry.second]);
            });
            if (target != call.before.end() && step.moment == call.entered &&
                target->second != step.after && boards.has_tiles(source) &&
                is_mixed_of(correct, made, Board(made.size())) &&
                !is_mixed_of(made, correct, boards[source])) {
                return Uncleared{&call, target->first.first, {boards[source], made, correct, wall}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

bool has_equal_rows(const Board& board) {
    const std::vector<Line> rows = rows_of(board);
    return std::ranges::count(rows, rows.front()) == std::ssize(rows);
}

Sentence rows_advice() {
    return say(
        "The rows are probably one and the same list, as after [[0] * n] * n. "
        "Make each row anew.");
}

std::optional<Lead> shared_rows_behind(const WrongSteps& wrong, const Study& study) {
    const Boards& boards = study.recording.boards;
    const auto sharer = std::ranges::find_if(
        study.roles, [&](const auto& entry) { return shares_rows(entry.second.steps, boards); });
    if (sharer != study.roles.end() || shares_rows(wrong.steps, boards)) {
        const auto tiles_left = [&](const Step& each) { return boards.has_tiles(each.after); };
        const Step& step = sharer != study.roles.end()
                               ? *std::ranges::max_element(sharer->second.steps, {}, tiles_left)
                               : *std::ranges::max_element(wrong.steps, {}, tiles_left);
        return Lead{Cause::state,
                    say("makes a wrong board, whose rows are all the same"),
                    {location_of(*step.frame->function,
                                 say("every row of the board that it makes is the same"))},
                    Scene{changed_by(*step.frame),
                          {picture_of(say("before"), boards[step.before]),
                           picture_of(say("after"), boards[step.after])}},
                    {rows_advice()}};
    }
    return std::nullopt;
}

std::optional<Lead> old_tiles_behind(const WrongSteps& wrong, Boards& boards) {
    std::vector<Uncleared> found;
    for (const Step& step : wrong.steps) {
        if (const auto uncleared = uncleared_in(step, boards)) {
            found.push_back(*uncleared);
        }
    }
    // An old tile may happen to lie just where it was before the move, so not every step tells.
    if (found.size() < 3 || 4 * found.size() < wrong.steps.size()) {
        return std::nullopt;
    }
    const auto& [call, variable, move] = found.front();
    const std::vector<Argument> name{{"variable", name_of(*variable)}};
    return Lead{Cause::state,
                say("leaves tiles of an earlier board in {variable}", name),
                {location_of(*call->function, say("{variable} is not cleared before it", name))},
                scene_of(changed_by(*call), move)};
}

std::optional<Lead> wrong_start(Study& study) {
    std::vector<Start> starts;
    std::size_t wrong = 0;
    for (const Branch& branch : study.recursion.branches) {
        if (!branch.is_allowed && wrong < 200) {
            ++wrong;
            if (const auto start = real_start(branch, study)) {
                starts.push_back(*start);
            }
        }
    }
    if (starts.empty() || 5 * starts.size() < 4 * wrong) {
        return std::nullopt;
    }
    const Boards& boards = study.recording.boards;
    const auto& [branch, board, witness] = starts.front();
    const std::vector<Argument> facts{{"variable", name_of(*study.recursion.board)},
                                      {"call", call_text(*branch->frame)}};
    Lead lead{Cause::state,
              say("starts a branch from the wrong board"),
              faulty_copiers(study),
              two_starts(say("{call} was given the first board in {variable}, but one of its moves "
                             "began from the second:",
                             facts),
                         boards[branch->before], boards[board]),
              {copy_advice(), say("The moves themselves look correct.")}};
    const Frame* made_here = witness;
    while (made_here->caller != branch->frame) {
        made_here = made_here->caller;
    }
    lead.locations.push_back(location_of(
        *branch->frame->function,
        say("this does not go on from the board that {variable} held at the start of the call",
            facts),
        made_here->called_at));
    return lead;
}

std::optional<Lead> never_passed_on(Study& study) {
    constexpr int calls_of_a_deep_search = 300;
    std::vector<const Frame*> nodes;
    for (const Frame& frame : study.recording.frames) {
        if (frame.run == 0 && study.recursion.functions.contains(frame.function) &&
            frame.caller != nullptr && frame.caller->function == frame.function) {
            nodes.push_back(&frame);
        }
    }
    const auto moved =
        std::ranges::find(study.rich, 1, [](const auto& entry) { return entry.second.moves; });
    if (study.recursion.board != nullptr || nodes.size() < calls_of_a_deep_search ||
        study.rich.size() != 1 + all_directions.size() || most_moves_in(study.rich) != 1 ||
        !study.recursion.functions.contains(moved->second.first_held->frame->function)) {
        return std::nullopt;
    }
    const Boards& boards = study.recording.boards;
    const Variable& variable = *moved->second.first_held->variable;
    return Lead{
        Cause::state,
        say("never goes on from a moved board"),
        {location_of(*nodes.front()->function,
                     say("this does not go on from {variable}", {{"variable", name_of(variable)}}),
                     nodes.front()->called_at)},
        two_starts(say("It called itself {count} times, and every move began from the given board:",
                       {{"count", nodes.size()}}),
                   boards[moved->second.board], boards[study.recording.runs.front().input]),
        {say("The moves themselves look correct.")}};
}

std::optional<Lead> never_restored(Study& study) {
    const int moves = study.moves;
    Boards& boards = study.recording.boards;
    const BoardId input = study.recording.runs.front().input;
    const std::vector<const Step*> played = whole_moves(study.roles);
    const auto from_input = std::ranges::count_if(played, [&](const Step* step) {
        return boards.shape(step->before) == boards.shape(input);
    });
    if (study.recursion.board != nullptr || played.size() < 100) {
        return std::nullopt;
    }
    if (from_input == std::ssize(played)) {
        return Lead{Cause::state,
                    say("makes every move from the given board"),
                    {location_of(*played[1]->frame->function,
                                 say("never reads the board that an earlier move left")),
                     location_of(*played[1]->frame->caller->function, say("makes that call"),
                                 played[1]->frame->called_at)},
                    two_starts(say("Each of its {count} moves began from the given board, and none "
                                   "from one such as the first:",
                                   {{"count", played.size()}}),
                               boards[played[0]->after], boards[input]),
                    {say("The moves themselves look correct.")}};
    }
    const bool goes_on_and_on =
        std::ranges::adjacent_find(played, [](const Step* step, const Step* next) {
            return step->after != next->before;
        }) == played.end();
    if (from_input != 1 || (most_moves_in(study.rich) <= moves && !goes_on_and_on)) {
        return std::nullopt;
    }
    const Frame& call = *played[moves]->frame;
    Lead lead{Cause::state,
              say("never goes back to the board that it was given"),
              faulty_copiers(study),
              two_starts(say("Of {count} moves, only the first began from the given board. After "
                             "{moves} moves it went on from another:",
                             {{"count", played.size()}, {"moves", moves}}),
                         boards[input], boards[played[moves]->before]),
              {copy_advice(), say("The moves themselves look correct.")}};
    lead.locations.push_back(location_of(*call.caller->function,
                                         say("this goes on from whatever the last move left"),
                                         call.called_at));
    return lead;
}

std::optional<Lead> partly_restored(const Study& study) {
    const Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.front();
    const std::vector<const Step*> played = whole_moves(study.roles);
    const auto last = std::ranges::adjacent_find(played, [&](const Step* step, const Step* next) {
        return sum_of_tiles(boards[next->before]) != sum_of_tiles(boards[run.input]) &&
               next->before != step->after &&
               is_mixed_of(boards[next->before], boards[run.input], boards[step->after]);
    });
    if (study.recursion.board != nullptr || last == played.end()) {
        return std::nullopt;
    }
    const Step& step = **std::next(last);
    const auto made = std::ranges::find_if(run.writes, [&](const Write& write) {
        return write.grid == step.before && write.moment > (*last)->moment;
    });
    const Frame& restorer =
        made != run.writes.end() && !made->is_given ? *made->frame : *step.frame->caller;
    return Lead{Cause::state,
                say("puts back only a part of the given board"),
                {location_of(*restorer.function, say("its copy of the board is not always whole"))},
                two_starts(say("{call} began a new sequence, but not from the given board:",
                               {{"call", call_text(*step.frame)}}),
                           boards[run.input], boards[step.before]),
                {copy_advice()}};
}

std::optional<Lead> never_copied_again(const Study& study) {
    const Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.front();
    const Variable* const variable = playing_board(study);
    const auto count_moved = [&](int moves) {
        return std::ranges::count(study.rich, moves,
                                  [](const auto& entry) { return entry.second.moves; });
    };
    const auto fresh_starts = std::ranges::count_if(run.writes, [&](const Write& write) {
        return write.variable == variable && write.grid == run.input;
    });
    if (run.first_in_detail == SIZE_MAX || study.recursion.board != nullptr ||
        count_moved(study.moves + 2) == 0 || count_moved(1) > 2 || fresh_starts > 3) {
        return std::nullopt;
    }
    const Descendant& late = std::ranges::find(study.rich, study.moves + 1, [](const auto& entry) {
                                 return entry.second.moves;
                             })->second;
    const std::vector<Argument> facts{{"variable", name_of(*variable)}, {"moves", study.moves}};
    return Lead{
        Cause::state,
        say("never goes back to the board that it was given"),
        {location_of(*late.first_held->frame->function,
                     say("this goes on from whatever the last move left"), late.first_held->line)},
        two_starts(
            say("After {moves} moves, {variable} was not set back to the given board:", facts),
            boards[run.input], boards[study.rich.at(*late.parent).board]),
        {copy_advice(), say("The moves themselves look correct.")}};
}

}  // namespace kit2048
