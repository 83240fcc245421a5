// A known wrong solution, and the parts that several of them are made of.
#pragma once

#include "base/sentence.hpp"
#include "reference/lines.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// One way to make a mistake. It has no `move` if it cannot show in a single move, and no `search`
// if it cannot show in a search.
struct Variant {
    std::string name;
    Move move{};
    Search search{};
    // The cases that it would take minutes to answer, if it searches far deeper than it should.
    std::function<bool(const Case&)> is_slow_on{};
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
Answer wrong_answer(const Variant& variant, const Case& item);

// The variants that can show in the problem at all.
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

// Whether a search of so many moves is out of reach.
bool is_vast(const Board& board, int moves);

// A wrong move, and a correct search that plays it. The move must at most double the largest tile.
Variant wrong_move(const std::string& name, const Move& move);

// `move` for one direction, and the correct move for the others.
Move only_towards(Direction affected, const Move& move);

// The move wrong in all directions, and then in each alone, as when one copy of four is wrong.
std::vector<Variant> in_all_or_one_direction(const std::string& name, const Move& move);

}  // namespace mistakes
}  // namespace kit2048
