// A known wrong solution, and the parts that several of them are made of.
#pragma once

#include "base/sentence.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// One way to make a mistake. It has no `move` if it cannot show in a single move, and no `search`
// if it cannot show in a search. In a game with a score, a search finds the best value_of() a
// board.
struct Variant {
    std::string name;
    Move move{};
    Search search{};
    // The cases that it would take minutes to answer, if it searches far deeper than it should.
    std::function<bool(const Case&)> is_slow_on{};
    std::function<Played(const Case&)> play{};  // If each move is correct, and the whole is not.
};

// The part of a program that is wrong.
enum class Cause {
    move,     // A move, or a turn or merge inside it, makes a wrong board.
    state,    // A board or a flag is shared, stale or not restored.
    search,   // Sequences are left out, or are too long or too short.
    scoring,  // The correct board is made, and the wrong number is taken.
};

// "move", "state", "search" or "scoring".
std::string name_of(Cause cause);

struct Mistake {
    std::string id;
    std::string headline;     // Half a line, to follow a file's name.
    std::string explanation;  // One or two sentences.
    int chapter;
    std::vector<Variant> variants;  // The commonest first.
    std::string anchor{};           // Of the section of that chapter that teaches it.
    Cause cause = Cause::move;
};

bool applies_to(const Variant& variant, const Case& item);

// What a program with this bug answers. The variant must apply to the case.
Answer wrong_answer(const Variant& variant, const Case& item, const Problem& problem);
Answer wrong_answer(const Variant& variant, const Case& item);  // In the usual game.

// Whether wrong_answer would keep everyone waiting.
bool is_too_slow(const Variant& variant, const Case& item, const Game& game);

// The variants that suit the problem's kind of question.
std::vector<Variant> variants_for(const Mistake& mistake, const Problem& problem);

namespace mistakes {

using Order = std::array<Direction, 4>;

// A mistake that the section with this anchor teaches.
Mistake described(std::string id, Cause cause, std::string headline, std::string explanation,
                  std::string_view anchor, std::vector<Variant> variants);

// The 24 orders in which a search can try the directions.
std::vector<Order> all_orders();
std::string order_name(const Order& order);

void append(std::vector<Variant>& variants, const std::vector<Variant>& more);

// The correct move.
Board moved(const Game& game, Board board, Direction direction);

// What a search seeks: the largest tile, or in a game with a score what it takes to make all the
// tiles from the smallest. A move raises that by its score.
int value_of(const Game& game, const Board& board);

// The most that so many correct moves can make of it.
int best_value(const Game& game, const Board& board, int moves);

// The case's moves, each made by `move`, which may carry something from one to the next.
Played played_by(const Game& game, const Case& item, const Move& move);

// Whether a search of so many moves is out of reach.
bool is_vast(const Game& game, const Board& board, int moves);

// The move that does this to each stretch between rocks.
Move line_move(const Game& game, Line (*rule)(const Rules&, const Line&));

// Correct, if no cell is marked at first. `flag` gives the mark of the cell at that depth.
Line merge_with_flags(const Rules& rules, const Line& line, const std::function<int&(int)>& flag);

// A wrong move, and a correct search that plays it. The move must at most double the largest tile.
Variant wrong_move(const Game& game, const std::string& name, const Move& move);

// `move` for one direction, and the correct move for the others.
Move only_towards(const Game& game, Direction affected, const Move& move);

// The move wrong in all directions, and then in each alone, as when one copy of four is wrong.
std::vector<Variant> in_all_or_one_direction(const Game& game, const std::string& name,
                                             const Move& move);

}  // namespace mistakes
}  // namespace kit2048
