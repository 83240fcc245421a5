// The suites of the problems that ask for the largest tile.
#include <bit>
#include <set>

#include "generator/abilities.hpp"
#include "generator/boards.hpp"
#include "generator/draft.hpp"
#include "generator/stored_boards.hpp"
#include "reference/solver/solver.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

constexpr int most_tests = 100;

// On a large, crowded board, ten moves are a test of speed. A slow language must still be able to
// pass, so there the scored boards are those that leave few moves to try.
bool is_deep(const Draft& draft) {
    return draft.problem.search.value() > 5;
}

void add_board(Draft& draft, std::string_view group, const Board& board, int orientation = 0) {
    draft.add(group, {{.board = oriented(board, orientation), .moves = draft.problem.search}});
}

std::string_view group_for(Purpose purpose) {
    if (purpose == Purpose::timing) {
        return timing_group;
    }
    return purpose == Purpose::short_win ? ability::short_wins : ability::every_sequence;
}

// One orientation for all of them keeps their coverage: it only renames the directions.
void add_stored_boards(Draft& draft, int orientation) {
    const int moves = draft.problem.search.value();
    for (const std::vector<StoredBoard>& boards : {stored_boards(moves), chosen_boards(moves)}) {
        for (const StoredBoard& stored : boards) {
            if (stored.purpose != Purpose::mistakes) {
                draft.tests.push_back(
                    {std::string(group_for(stored.purpose)),
                     {{.board = oriented(stored.board, orientation), .moves = moves}},
                     {{stored.answer}}});
            }
        }
    }
}

// Two moves make four times its largest tile, and no more moves make more. So a search that passes
// the stored boards will hardly fail here.
Board quick_win(Draft& draft) {
    constexpr std::size_t fewest_values = 5;  // Or other seeds would draw the same boards.
    while (true) {
        Board board = random_board(draft.random, 3, 90, 64);
        const std::set values(board.cells().begin(), board.cells().end());
        const int answer = 4 * largest_tile(board);
        if (values.size() >= fewest_values && best_within(board, 2) == answer &&
            best_within(board, draft.problem.search.value() + 1) == answer) {
            return board;
        }
    }
}

// Each group has answers that are different multiples of the largest tile, and equal tiles that
// never meet. So it takes a move to earn one. Nine equal tiles make only four times their value.
void add_forgiving_boards(Draft& draft, int orientation) {
    const int tile = 4 * draft.random.tile(largest_input_tile / 8);
    add_board(draft, ability::tiny_boards, filled_board(1, tile));
    add_board(draft, ability::tiny_boards, {{tile, tile / 2}, {tile / 2, tile}}, orientation);
    add_board(draft, ability::tiny_boards, {{tile, tile}, {2, 4}}, orientation);

    add_board(draft, ability::equal_tiles, filled_board(3, tile));
    add_board(draft, ability::equal_tiles, filled_board(4, tile));

    add_board(draft, ability::large_boards, spread_out(draft.random, filled_board(4, tile), 12));
    add_board(draft, ability::large_boards, spread_out(draft.random, filled_board(3, tile), 16));
    draft.add(ability::large_boards, {draft.draw("corners", draft.problem.rows.max)});
}

// No move changes it, so its one largest tile is seen in that cell or not at all.
Board walled_in(Draft& draft, int size, int row, int column) {
    Board board = draft.draw("frozen", size).board;
    board.at(row, column) = 2 * largest_tile(board);
    return board;
}

void add_walled_in_boards(Draft& draft) {
    // For ten moves, they stand for the sizes that no other board has.
    const std::vector<int> sizes = is_deep(draft) ? std::vector{9, 10, 11, 13, 14, 15, 17, 18, 19}
                                                  : std::vector{3, 3, 4, 4, 5, 5, 6, 6, 4, 5, 6};
    auto size = sizes.begin();
    const auto inner = [&] { return draft.random.between(1, *size - 2); };
    for (int turns = 0; turns < 4; ++turns) {
        add_board(draft, ability::any_cell, walled_in(draft, *size, 0, 0), turns);
        ++size;
        add_board(draft, ability::any_cell, walled_in(draft, *size, 0, inner()), turns);
        ++size;
    }
    for (; size + 1 != sizes.end(); ++size) {
        const int row = inner();
        add_board(draft, ability::any_cell, walled_in(draft, *size, row, inner()));
    }
    // Two that never meet.
    Board twins = walled_in(draft, *size, 1, 1);
    twins.at(2, 2) = twins.at(1, 1);
    add_board(draft, ability::any_cell, twins);
}

// Each value below 256 is swapped for another. Unequal tiles stay unequal.
Board with_other_walls(Random& random, const Board& board) {
    Line values{2, 4, 8, 16, 32, 64, 128};
    random.shuffle(values);
    Line cells = board.cells();
    for (int& tile : cells) {
        tile = tile < 256 ? values.at(std::countr_zero(static_cast<unsigned>(tile)) - 1) : tile;
    }
    return board_of(cells, board.size());
}

void add_merge(Draft& draft, std::string_view group, const Board& merge, int orientation) {
    add_board(draft, group, with_other_walls(draft.random, merge), orientation);
}

// Anyone can look up the stored boards, so their groups get two that follow from the seed. No guess
// is right on both: `merge` has four largest tiles, and its answer is only twice their value.
void add_unguessable(Draft& draft, std::string_view group, const Board& merge, int other_size,
                     int orientation) {
    add_merge(draft, group, merge, orientation);
    const Board win = quick_win(draft);
    add_board(draft, group, spread_out(draft.random, win, other_size));
}

void add_crowded_boards(Draft& draft) {
    constexpr std::array crowded{"sharp", "uniform", "sparse", "small_tiles"};
    const int max_size = draft.problem.rows.max;
    for (const int size : {7, 8, 9, 10, 11, 13, 14, 15, 17, 18, 19}) {
        draft.add(ability::every_sequence, {draft.draw(crowded.at(size % 4), size)});
    }
    for (const char* family : {"edges", "largest_answer"}) {
        draft.add(ability::every_sequence, {draft.draw(family, max_size)});
    }
}

void add_five_move_boards(Draft& draft, int orientation) {
    for (const int size : {4, 5, 6}) {
        add_merge(draft, ability::any_cell, walled_in_merge(size), orientation);
    }
    draft.add(ability::any_cell, {draft.draw("lone_interior", 3)});
    add_unguessable(draft, ability::short_wins, merge_on_the_rim(), 3, orientation);
    add_crowded_boards(draft);
}

// The stored boards leave little room, so these also stand for the sizes 5 to 8.
void add_ten_move_boards(Draft& draft, int orientation) {
    add_merge(draft, ability::any_cell, walled_in_merge(6), orientation);
    add_unguessable(draft, ability::short_wins, walled_in_merge(4), 5, orientation);
    add_unguessable(draft, ability::every_sequence, merge_on_the_rim(), 7, orientation);
    // A search that starts along the rows wins before its bound can cut anything.
    for (const int turns : {0, 1}) {
        add_board(draft, ability::every_sequence, slow_fuse_board(), turns);
    }
    draft.add(timing_group, {draft.draw("largest_answer", draft.problem.rows.max)});
}

}  // namespace

void add_searches(Draft& draft) {
    const int orientation = draft.random.between(0, orientation_count - 1);
    add_stored_boards(draft, orientation);
    add_forgiving_boards(draft, orientation);
    add_walled_in_boards(draft);
    if (is_deep(draft)) {
        add_ten_move_boards(draft, orientation);
    } else {
        add_five_move_boards(draft, orientation);
    }
    while (draft.tests.size() < most_tests) {
        draft.add(ability::every_sequence, {draft.draw("small_tiles", draft.random.between(2, 4))});
    }
}

}  // namespace kit2048
