#include "reference/mistakes/catalogue.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/names.hpp"

namespace kit2048 {
namespace mistakes {

// Each is defined in the file of its name.
Mistake merges_twice(const Game& game);
Mistake merges_far_pair(const Game& game);
Mistake one_merge_per_line(const Game& game);
Mistake no_merge_across_gap(const Game& game);
Mistake leaves_gap(const Game& game);
Mistake leaves_old_tiles(const Game& game);
Mistake never_slides(const Game& game);
Mistake loses_tile(const Game& game);
Mistake keeps_merged_tile(const Game& game);
Mistake skips_a_pair(const Game& game);
Mistake merges_round_the_edge(const Game& game);
Mistake skips_edge_line(const Game& game);
Mistake missing_direction(const Game& game);
Mistake swapped_directions(const Game& game);
Mistake transposes_for_turn(const Game& game);
Mistake not_turned_back(const Game& game);
Mistake stale_merge_flags(const Game& game);
Mistake shares_rows(const Game& game);
Mistake too_few_moves(const Game& game);
Mistake too_many_moves(const Game& game);
Mistake twice_the_moves(const Game& game);
Mistake size_as_limit(const Game& game);
Mistake board_not_restored(const Game& game);
Mistake discards_moved_board(const Game& game);
Mistake never_repeats_direction(const Game& game);
Mistake ignores_move_order(const Game& game);
Mistake greedy(const Game& game);
Mistake scores_only_merges(const Game& game);
Mistake scores_only_last_move(const Game& game);
Mistake scores_one_corner(const Game& game);
Mistake scores_some_cells(const Game& game);
Mistake scores_one_row(const Game& game);
Mistake scores_only_at_full_depth(const Game& game);
Mistake bound_too_tight(const Game& game);
Mistake plays_usual_rules(const Game& game);
Mistake swaps_rows_and_columns(const Game& game);
Mistake merges_across_rock(const Game& game);
Mistake rock_slides(const Game& game);
Mistake merges_wrong_pairs(const Game& game);
Mistake score_miscounted(const Game& game);
Mistake score_not_kept(const Game& game);
Mistake skips_moves(const Game& game);

namespace {

std::vector<Mistake> mistakes_in(const Game& game) {
    std::vector<Mistake> all;
    const auto add = [&](bool can_be_made, std::initializer_list<Mistake (*)(const Game&)> some) {
        for (const auto make : some) {
            if (can_be_made) {
                all.push_back(make(game));
            }
        }
    };
    add(true, {merges_twice,
               merges_far_pair,
               one_merge_per_line,
               no_merge_across_gap,
               leaves_gap,
               leaves_old_tiles,
               never_slides,
               loses_tile,
               keeps_merged_tile,
               skips_a_pair,
               merges_round_the_edge,
               skips_edge_line,
               missing_direction,
               swapped_directions,
               transposes_for_turn,
               not_turned_back,
               stale_merge_flags,
               shares_rows,
               too_few_moves,
               too_many_moves,
               twice_the_moves,
               size_as_limit,
               board_not_restored,
               discards_moved_board,
               never_repeats_direction,
               ignores_move_order,
               greedy});
    add(!game.has_score,
        {scores_only_merges, scores_only_last_move, scores_one_corner, scores_some_cells,
         scores_one_row, scores_only_at_full_depth, bound_too_tight});
    add(game.rules != Rules(), {plays_usual_rules});
    add(game.has_rectangles, {swaps_rows_and_columns});
    add(game.rules.rock.has_value(), {merges_across_rock, rock_slides});
    add(game.rules.merge == Merge::fibonacci, {merges_wrong_pairs});
    add(game.has_score, {score_miscounted});
    add(game.has_score && game.has_sequences, {score_not_kept});
    add(game.has_sequences, {skips_moves});
    return all;
}

}  // namespace
}  // namespace mistakes

const std::vector<Mistake>& catalogue(const Game& game) {
    static std::mutex mutex;
    static std::map<Game, std::vector<Mistake>> known;
    const std::scoped_lock lock(mutex);
    const auto found = known.find(game);
    return found != known.end() ? found->second : known[game] = mistakes::mistakes_in(game);
}

const Mistake& find_mistake(std::string_view id) {
    const auto usual = std::ranges::find(catalogue(), id, &Mistake::id);
    if (usual != catalogue().end()) {
        return *usual;
    }
    constexpr Game with_every_change{{Merge::fibonacci, -1}, true, true, true};
    return find_named(catalogue(with_every_change), &Mistake::id, phrase("mistake"), id);
}

}  // namespace kit2048
