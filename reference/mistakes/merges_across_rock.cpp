#include "reference/mistakes/explore.hpp"

namespace kit2048::mistakes {
namespace {

// The tiles stop at a rock, but the last one stays open for a merge.
Line merge_past_rocks(const Rules& rules, const Line& line) {
    Line stack;
    std::optional<std::size_t> open;
    for (std::size_t depth = 0; depth < line.size(); ++depth) {
        if (line[depth] == rules.rock) {
            stack.resize(depth);
            stack.push_back(line[depth]);
        } else if (line[depth] != 0 && open && rules.merges(stack[*open], line[depth])) {
            stack[*open] += line[depth];
            open.reset();
        } else if (line[depth] != 0) {
            open = stack.size();
            stack.push_back(line[depth]);
        }
    }
    return stack;
}

// The tiles move as if the rocks were not in the line, and then fill the cells between them.
Line slide_past_rocks(const Rules& rules, Line line) {
    Line others = line;
    std::erase(others, rules.rock);
    others = merged_line(rules, others);
    auto next = others.begin();
    for (int& cell : line) {
        cell = cell == rules.rock ? cell : *next++;
    }
    return line;
}

}  // namespace

Mistake merges_across_rock(const Game& game) {
    std::vector<Variant> variants = in_all_or_one_direction(
        game, "only a merge", move_by(std::bind_front(merge_past_rocks, game.rules)));
    append(variants,
           in_all_or_one_direction(game, "a slide too",
                                   move_by(std::bind_front(slide_past_rocks, game.rules))));
    return described("merges_across_rock", Cause::move,
                     phrase("a tile merged across a rock, or passed one"),
                     phrase("A rock is a new wall for the tiles behind it. Forget the tile that "
                            "was open for a merge, and go on from the cell after the rock."),
                     "a-rock-is-a-wall", variants);
}

}  // namespace kit2048::mistakes
