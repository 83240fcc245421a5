#include "generator/families.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "generator/boards.hpp"
#include "generator/coverage.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

Board uniform(Random& random, const Recipe& recipe) {
    constexpr int gap_as_likely_as_each_tile = 91;
    return random_board(random, recipe.size,
                        recipe.percent_full.value_or(gap_as_likely_as_each_tile), recipe.max_tile);
}

Board small_tiles(Random& random, const Recipe& recipe) {
    return random_board(random, recipe.size, 80, 8);
}

Board sparse(Random& random, const Recipe& recipe) {
    return random_board(random, recipe.size, 20, 16);
}

// Fills each row with pieces, and cuts off the last one at the edge.
Board rows_of_pieces(Random& random, int size, Line (*piece)(Random&)) {
    std::vector<Line> rows(size);
    for (Line& row : rows) {
        while (std::ssize(row) < size) {
            std::ranges::copy(piece(random), std::back_inserter(row));
        }
        row.resize(size);
    }
    return Board(rows);
}

Board runs(Random& random, const Recipe& recipe) {
    return rows_of_pieces(random, recipe.size, [](Random& draw) {
        const int length = draw.between(3, 6);
        return Line(length, draw.tile(largest_input_tile));
    });
}

Board chains(Random& random, const Recipe& recipe) {
    return rows_of_pieces(random, recipe.size, [](Random& draw) {
        Line chain(2, draw.tile(64));
        for (int links = draw.between(1, 4); links > 0; --links) {
            chain.push_back(2 * chain.back());
        }
        if (draw.chance(25)) {
            std::ranges::reverse(chain);
        }
        return chain;
    });
}

Board gapped_pairs(Random& random, const Recipe& recipe) {
    return rows_of_pieces(random, recipe.size, [](Random& draw) {
        Line pair(draw.chance(60) ? 3 : draw.between(4, 6));
        pair.front() = pair.back() = draw.tile(largest_input_tile);
        return pair;
    });
}

Board frozen(Random& random, const Recipe& recipe) {
    Board board(recipe.size);
    for (int row = 0; row < recipe.size; ++row) {
        for (int column = 0; column < recipe.size; ++column) {
            int& tile = board.at(row, column);
            do {
                tile = random.tile(64);
            } while ((row > 0 && board.at(row - 1, column) == tile) ||
                     (column > 0 && board.at(row, column - 1) == tile));
        }
    }
    return board;
}

Board all_equal(Random& random, const Recipe& recipe) {
    return filled_board(recipe.size, random.tile(largest_input_tile));
}

Board single_tile(Random& random, const Recipe& recipe) {
    const Board tile = filled_board(1, random.tile(largest_input_tile));
    return spread_out(random, tile, recipe.size);
}

// The other tiles sum to less than the lone one, so no moves can make its equal.
Board around_lone_tile(Random& random, int size, int row, int column) {
    const int lone = largest_input_tile >> random.between(0, 4);
    Board board(size);
    int room = lone - 2;
    for (int tries = 0; tries < 2 * size * size; ++tries) {
        const int tile = random.tile(8);
        const int cell = random.between(0, size * size - 1);
        if (tile <= room) {
            board.at(cell / size, cell % size) = tile;
            room -= tile;
        }
    }
    board.at(row, column) = lone;
    return board;
}

Board lone_corner(Random& random, const Recipe& recipe) {
    return around_lone_tile(random, recipe.size, 0, 0);
}

Board lone_edge(Random& random, const Recipe& recipe) {
    return around_lone_tile(random, recipe.size, 0, random.between(1, recipe.size - 2));
}

Board lone_interior(Random& random, const Recipe& recipe) {
    const int row = random.between(1, recipe.size - 2);
    return around_lone_tile(random, recipe.size, row, random.between(1, recipe.size - 2));
}

Board edges(Random& random, const Recipe& recipe) {
    Board board = random_board(random, recipe.size, 100, 8);
    for (int row = 1; row + 1 < recipe.size; ++row) {
        for (int column = 1; column + 1 < recipe.size; ++column) {
            board.at(row, column) = 0;
        }
    }
    return board;
}

Board corners(Random& random, const Recipe& recipe) {
    const int last = recipe.size - 1;
    Board board(recipe.size);
    board.at(0, 0) = board.at(0, last) = board.at(last, 0) = board.at(last, last) =
        random.tile(largest_input_tile);
    return board;
}

Board largest_answer(Random& /*random*/, const Recipe& recipe) {
    return filled_board(recipe.size, largest_input_tile);
}

// Rare boards are far likelier when small, so draw small ones, and spread the find out.
Board first_found(Random& random, int size, const std::function<bool(const Board&)>& is_wanted) {
    while (true) {
        const Board board = crowded_board(random, std::min(size, 4));
        if (is_wanted(board)) {
            return spread_out(random, board, size);
        }
    }
}

Board sharp(Random& random, const Recipe& recipe) {
    return first_found(random, recipe.size,
                       [&](const Board& board) { return is_sharp(board, recipe.moves.value()); });
}

Board one_move_more(Random& random, const Recipe& recipe) {
    return first_found(random, recipe.size, [&](const Board& board) {
        return needs_every_move(board, recipe.moves.value() + 1);
    });
}

// The doubling bound expects the 1024 to double in every move, and so cuts nothing.
Board worst_case_timing(Random& random, const Recipe& recipe) {
    Board board = random_board(random, recipe.size, 100, 8);
    const int cell = random.between(0, recipe.size * recipe.size - 1);
    board.at(cell / recipe.size, cell % recipe.size) = largest_input_tile;
    return board;
}

}  // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> table{
        {"uniform", phrase("every cell at random; takes --density and --max-tile"), uniform},
        {"small_tiles", phrase("2, 4 and 8 only, so that much merges"), small_tiles},
        {"sparse", phrase("four cells in five are gaps"), sparse},
        {"runs", phrase("three and more equal tiles in a line"), runs, 3},
        {"chains", phrase("lines such as 2 2 4 8, which tempt a second merge"), chains, 3},
        {"gapped_pairs", phrase("equal tiles with gaps between them"), gapped_pairs, 3},
        {"frozen", phrase("no move changes anything"), frozen},
        {"all_equal", phrase("one value in every cell"), all_equal},
        {"single_tile", phrase("one tile, and gaps"), single_tile},
        {"lone_corner", phrase("a largest tile that never merges, in a corner"), lone_corner, 2},
        {"lone_edge", phrase("a largest tile that never merges, on an edge"), lone_edge, 3},
        {"lone_interior", phrase("a largest tile that never merges, inside"), lone_interior, 3},
        {"corners", phrase("four equal tiles, as far apart as can be"), corners, 2},
        {"edges", phrase("tiles on the edges only, of the largest board"), edges, 2, false, true},
        {"largest_answer", phrase("1024 in every cell of the largest board"), largest_answer, 1,
         false, true},
        {"sharp", phrase("searches: every move is needed, and just two sequences win"), sharp, 3,
         true},
        {"one_move_more", phrase("searches: one move more would make a larger tile"), one_move_more,
         3, true},
        {"worst_case_timing", phrase("searches: small tiles and a lone 1024, which defeat pruning"),
         worst_case_timing, 2, true, true},
    };
    return table;
}

const Family& find_family(std::string_view name) {
    return find_named(families(), &Family::name, phrase("family"), name);
}

bool can_make(const Family& family, const Recipe& recipe) {
    return recipe.size >= family.min_size && (recipe.moves || !family.needs_search);
}

Case towards(Direction direction, const Board& board_for_left) {
    return {oriented(board_for_left, turns_between(Direction::left, direction)), direction};
}

Case make_case(Random& random, const Family& family, const Recipe& recipe) {
    Board board = family.make(random, recipe);
    if (recipe.moves && largest_tile(board) == 0) {
        board.at(0, 0) = 2;  // The search problems promise at least one tile.
    }
    const int orientation = random.between(0, orientation_count - 1);
    return {oriented(board, orientation),
            recipe.moves ? Direction::left : oriented(Direction::left, orientation), recipe.moves};
}

}  // namespace kit2048
