#include "tools/lessons/trees.hpp"

#include <algorithm>

#include "reference/methods.hpp"
#include "reference/mistakes/explore.hpp"
#include "reference/solver/solver.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {

Figure search_tree(const std::string& name, const Board& board, const Pruning& pruning) {
    const int answer = best_within(board, moves_in_a_tree);
    const auto panel_of = [&](Direction direction, const Board& moved) {
        return Panel{.picture = marking_tiles(picture_of(spoken(direction), moved), answer),
                     .mark = Highlight::look_here};
    };
    Figure tree{.name = name,
                .panels = {{picture_of(say("given"), board)}},
                .pruning = pruning,
                .moves_as = "tree"};
    int best = largest_tile(board);
    for (const Direction first : pruning.order) {
        const Board moved = four_directions(board, first);
        Bough branch{panel_of(first, moved)};
        const auto bound = mistakes::usual_bound({}, moved, 1);
        if (pruning.skips_idle_moves && moved == board) {
            branch.cut = say("cut: nothing moved");
        } else if (pruning.uses_bound && bound <= best) {
            branch.cut =
                say("cut: at most {bound}, and we have {best}", {{"bound", bound}, {"best", best}});
        }
        for (const Direction second : pruning.order) {
            const Board leaf = four_directions(moved, second);
            branch.next.push_back(panel_of(second, leaf));
            best = branch.cut ? best : std::max(best, largest_tile(leaf));
        }
        tree.branches.push_back(branch);
    }
    return tree;
}

}  // namespace kit2048
