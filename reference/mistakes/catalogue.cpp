#include "reference/mistakes/catalogue.hpp"

#include "base/names.hpp"

namespace kit2048 {
namespace mistakes {

// Each is defined in the file of its name.
Mistake merges_twice();
Mistake merges_far_pair();
Mistake one_merge_per_line();
Mistake no_merge_across_gap();
Mistake leaves_gap();
Mistake leaves_old_tiles();
Mistake never_slides();
Mistake loses_tile();
Mistake keeps_merged_tile();
Mistake skips_a_pair();
Mistake merges_round_the_edge();
Mistake skips_edge_line();
Mistake missing_direction();
Mistake swapped_directions();
Mistake transposes_for_turn();
Mistake not_turned_back();
Mistake stale_merge_flags();
Mistake shares_rows();
Mistake too_few_moves();
Mistake too_many_moves();
Mistake twice_the_moves();
Mistake size_as_limit();
Mistake board_not_restored();
Mistake discards_moved_board();
Mistake never_repeats_direction();
Mistake ignores_move_order();
Mistake greedy();
Mistake scores_only_merges();
Mistake scores_only_last_move();
Mistake scores_one_corner();
Mistake scores_some_cells();
Mistake scores_one_row();
Mistake scores_only_at_full_depth();
Mistake bound_too_tight();

}  // namespace mistakes

const std::vector<Mistake>& catalogue() {
    static const std::vector<Mistake> table{
        mistakes::merges_twice(),
        mistakes::merges_far_pair(),
        mistakes::one_merge_per_line(),
        mistakes::no_merge_across_gap(),
        mistakes::leaves_gap(),
        mistakes::leaves_old_tiles(),
        mistakes::never_slides(),
        mistakes::loses_tile(),
        mistakes::keeps_merged_tile(),
        mistakes::skips_a_pair(),
        mistakes::merges_round_the_edge(),
        mistakes::skips_edge_line(),
        mistakes::missing_direction(),
        mistakes::swapped_directions(),
        mistakes::transposes_for_turn(),
        mistakes::not_turned_back(),
        mistakes::stale_merge_flags(),
        mistakes::shares_rows(),
        mistakes::too_few_moves(),
        mistakes::too_many_moves(),
        mistakes::twice_the_moves(),
        mistakes::size_as_limit(),
        mistakes::board_not_restored(),
        mistakes::discards_moved_board(),
        mistakes::never_repeats_direction(),
        mistakes::ignores_move_order(),
        mistakes::greedy(),
        mistakes::scores_only_merges(),
        mistakes::scores_only_last_move(),
        mistakes::scores_one_corner(),
        mistakes::scores_some_cells(),
        mistakes::scores_one_row(),
        mistakes::scores_only_at_full_depth(),
        mistakes::bound_too_tight(),
    };
    return table;
}

const Mistake& find_mistake(std::string_view id) {
    return find_named(catalogue(), &Mistake::id, phrase("mistake"), id);
}

}  // namespace kit2048
