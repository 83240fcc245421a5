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
Mistake skips_edge_line();
Mistake missing_direction();
Mistake swapped_directions();
Mistake not_turned_back();
Mistake stale_merge_flags();
Mistake too_few_moves();
Mistake too_many_moves();
Mistake board_not_restored();
Mistake discards_moved_board();
Mistake never_repeats_direction();
Mistake greedy();
Mistake scores_only_merges();
Mistake scores_one_corner();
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
        mistakes::skips_edge_line(),
        mistakes::missing_direction(),
        mistakes::swapped_directions(),
        mistakes::not_turned_back(),
        mistakes::stale_merge_flags(),
        mistakes::too_few_moves(),
        mistakes::too_many_moves(),
        mistakes::board_not_restored(),
        mistakes::discards_moved_board(),
        mistakes::never_repeats_direction(),
        mistakes::greedy(),
        mistakes::scores_only_merges(),
        mistakes::scores_one_corner(),
        mistakes::scores_only_at_full_depth(),
        mistakes::bound_too_tight(),
    };
    return table;
}

const Mistake& find_mistake(std::string_view id) {
    return find_named(catalogue(), &Mistake::id, phrase("mistake"), id);
}

}  // namespace kit2048
