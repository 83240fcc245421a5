#include "generator/families.hpp"

#include <algorithm>
#include <numeric>

#include "base/names.hpp"
#include "generator/boards.hpp"
#include "generator/coverage.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

Board at_random(Random& random, const Recipe& recipe, int percent, const Line& tiles) {
    return random_board(random, recipe.rows, recipe.columns, percent, tiles);
}

Board uniform(Random& random, const Recipe& recipe) {
    constexpr int gap_as_likely_as_each_tile = 91;
    return at_random(random, recipe, recipe.percent_full.value_or(gap_as_likely_as_each_tile),
                     recipe.rules.tiles_up_to(recipe.max_tile.value_or(recipe.largest_tile)));
}

Board small_tiles(Random& random, const Recipe& recipe) {
    return at_random(random, recipe, 80, recipe.tiles(3));
}

Board sparse(Random& random, const Recipe& recipe) {
    return at_random(random, recipe, 20, recipe.tiles(4));
}

// One that merges with `tile`, or the largest if that is too small.
int partner_of(int tile, Random& random, const Recipe& recipe) {
    Line partners = recipe.tiles();
    std::erase_if(partners, [&](int other) { return !recipe.rules.merges(tile, other); });
    return partners.empty()       ? recipe.largest_tile
           : partners.size() == 1 ? partners.front()
                                  : random.pick(partners);
}

// Fills each row with pieces, and cuts off the last one at the edge.
Board rows_of_pieces(const Recipe& recipe, const std::function<Line()>& piece) {
    std::vector<Line> rows(recipe.rows);
    for (Line& row : rows) {
        while (std::ssize(row) < recipe.columns) {
            std::ranges::copy(piece(), std::back_inserter(row));
        }
        row.resize(recipe.columns);
    }
    return Board(rows);
}

Board runs(Random& random, const Recipe& recipe) {
    return rows_of_pieces(recipe, [&] {
        const int length = random.between(3, 6);
        Line run{random.pick(recipe.tiles())};
        while (std::ssize(run) < length) {
            run.push_back(partner_of(run.back(), random, recipe));
        }
        return run;
    });
}

Board chains(Random& random, const Recipe& recipe) {
    return rows_of_pieces(recipe, [&] {
        Line chain{random.pick(recipe.tiles(std::max<long>(std::ssize(recipe.tiles()) - 4, 1)))};
        for (int links = random.between(1, 4); links >= 0; --links) {
            chain.push_back(partner_of(std::reduce(chain.begin(), chain.end()), random, recipe));
        }
        if (random.chance(25)) {
            std::ranges::reverse(chain);
        }
        return chain;
    });
}

Board gapped_pairs(Random& random, const Recipe& recipe) {
    return rows_of_pieces(recipe, [&] {
        Line pair(random.chance(60) ? 3 : random.between(4, 6));
        pair.front() = random.pick(recipe.tiles());
        pair.back() = partner_of(pair.front(), random, recipe);
        return pair;
    });
}

Board frozen(Random& random, const Recipe& recipe) {
    const Line tiles = recipe.tiles(6);
    Board board(recipe.rows, recipe.columns);
    for (int row = 0; row < recipe.rows; ++row) {
        for (int column = 0; column < recipe.columns; ++column) {
            int& tile = board.at(row, column);
            do {
                tile = random.pick(tiles);
            } while ((row > 0 && recipe.rules.merges(board.at(row - 1, column), tile)) ||
                     (column > 0 && recipe.rules.merges(board.at(row, column - 1), tile)));
        }
    }
    return board;
}

Board all_equal(Random& random, const Recipe& recipe) {
    return filled_board(recipe.rows, recipe.columns, random.pick(recipe.tiles()));
}

Board single_tile(Random& random, const Recipe& recipe) {
    const Board tile = filled_board(1, random.pick(recipe.tiles()));
    return spread_out(random, tile, recipe.rows, recipe.columns);
}

// The other tiles sum to too little for any moves to make one that merges with it.
Board around_lone_tile(Random& random, const Recipe& recipe, int row, int column) {
    const Line small = recipe.tiles(3);
    const int lone = recipe.tiles().rbegin()[random.between(0, 4)];
    const int cells = recipe.rows * recipe.columns;
    Board board(recipe.rows, recipe.columns);
    int room = recipe.rules.merge == Merge::doubling ? lone - 2 : lone / 2 - 1;
    for (int tries = 0; tries < 2 * cells; ++tries) {
        const int tile = random.pick(small);
        const int cell = random.between(0, cells - 1);
        if (tile <= room) {
            board.at(cell / recipe.columns, cell % recipe.columns) = tile;
            room -= tile;
        }
    }
    board.at(row, column) = lone;
    return board;
}

Board lone_corner(Random& random, const Recipe& recipe) {
    return around_lone_tile(random, recipe, 0, 0);
}

Board lone_edge(Random& random, const Recipe& recipe) {
    return around_lone_tile(random, recipe, 0, random.between(1, recipe.columns - 2));
}

Board lone_interior(Random& random, const Recipe& recipe) {
    const int row = random.between(1, recipe.rows - 2);
    return around_lone_tile(random, recipe, row, random.between(1, recipe.columns - 2));
}

Board edges(Random& random, const Recipe& recipe) {
    Board board = at_random(random, recipe, 100, recipe.tiles(3));
    for (int row = 1; row + 1 < recipe.rows; ++row) {
        for (int column = 1; column + 1 < recipe.columns; ++column) {
            board.at(row, column) = 0;
        }
    }
    return board;
}

Board corners(Random& random, const Recipe& recipe) {
    const int bottom = recipe.rows - 1;
    const int right = recipe.columns - 1;
    Board board(recipe.rows, recipe.columns);
    board.at(0, 0) = board.at(bottom, right) = random.pick(recipe.tiles());
    board.at(0, right) = board.at(bottom, 0) = partner_of(board.at(0, 0), random, recipe);
    return board;
}

Board largest_answer(Random& random, const Recipe& recipe) {
    Board board = filled_board(recipe.rows, recipe.columns, recipe.largest_tile);
    for (int row = 0; row < recipe.rows; ++row) {
        for (int column = (row + 1) % 2; column < recipe.columns; column += 2) {
            board.at(row, column) = partner_of(recipe.largest_tile, random, recipe);
        }
    }
    return board;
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
    return first_found(random, recipe.rows,
                       [&](const Board& board) { return is_sharp(board, recipe.moves.value()); });
}

Board one_move_more(Random& random, const Recipe& recipe) {
    return first_found(random, recipe.rows, [&](const Board& board) {
        return needs_every_move(board, recipe.moves.value() + 1);
    });
}

// The doubling bound expects the 1024 to double in every move, and so cuts nothing.
Board worst_case_timing(Random& random, const Recipe& recipe) {
    Board board = at_random(random, recipe, 100, recipe.tiles(3));
    const int cell = random.between(0, recipe.rows * recipe.columns - 1);
    board.at(cell / recipe.columns, cell % recipe.columns) = recipe.largest_tile;
    return board;
}

void scatter_rocks(Random& random, Board& board, int rock) {
    const int percent = random.pick(std::array{5, 12, 20, 30});
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            board.at(row, column) = random.chance(percent) ? rock : board.at(row, column);
        }
    }
}

}  // namespace

Line Recipe::tiles(std::size_t count) const {
    Line all = rules.tiles_up_to(largest_tile);
    all.resize(std::min(all.size(), count));
    return all;
}

Recipe recipe_for(const Problem& problem, int rows, int columns) {
    return {.rows = rows,
            .moves = problem.search,
            .columns = problem.columns ? columns : rows,
            .rules = problem.rules,
            .largest_tile = problem.largest_tile,
            .sequence = problem.moves};
}

Recipe recipe_near(const Problem& problem, int rows, int columns) {
    return recipe_for(problem, problem.rows.nearest_to(rows),
                      problem.column_range().nearest_to(columns));
}

const std::vector<Family>& families() {
    static const std::vector<Family> table{
        {"uniform", phrase("every cell at random; takes --density and --max-tile"), uniform},
        {"small_tiles", phrase("the three smallest tiles only, so that much merges"), small_tiles},
        {"sparse", phrase("four cells in five are gaps"), sparse},
        {"runs", phrase("three and more equal tiles in a line"), runs, 3},
        {"chains", phrase("lines such as 2 2 4 8, which tempt a second merge"), chains, 3},
        {"gapped_pairs", phrase("equal tiles with gaps between them"), gapped_pairs, 3},
        {"frozen", phrase("no move changes anything"), frozen, 1, false, false, 5},
        {"all_equal", phrase("one value in every cell"), all_equal},
        {"single_tile", phrase("one tile, and gaps"), single_tile},
        {"lone_corner", phrase("a largest tile that never merges, in a corner"), lone_corner, 2,
         false, false, 5},
        {"lone_edge", phrase("a largest tile that never merges, on an edge"), lone_edge, 3, false,
         false, 5},
        {"lone_interior", phrase("a largest tile that never merges, inside"), lone_interior, 3,
         false, false, 5},
        {"corners", phrase("four equal tiles, as far apart as can be"), corners, 2},
        {"edges", phrase("tiles on the edges only, of the largest board"), edges, 2, false, true},
        {"largest_answer", phrase("the largest tiles in every cell of the largest board"),
         largest_answer, 1, false, true},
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
    const bool is_usual_search = (recipe.moves == 5 || recipe.moves == 10) &&
                                 recipe.rules == Rules() && recipe.rows == recipe.columns &&
                                 recipe.largest_tile >= largest_input_tile;
    return std::min(recipe.rows, recipe.columns) >= family.min_size &&
           std::ssize(recipe.tiles()) >= family.fewest_values &&
           (is_usual_search || !family.needs_search);
}

Case towards(Direction direction, const Board& board_for_left) {
    return {oriented(board_for_left, turns_between(Direction::left, direction)), direction};
}

Case make_case(Random& random, const Family& family, const Recipe& recipe) {
    // A rectangle that is to get a quarter turn is made the other way round.
    const bool is_oblong = recipe.rows != recipe.columns;
    const bool is_turned = is_oblong && random.chance(50);
    Recipe unturned = recipe;
    if (is_turned) {
        std::swap(unturned.rows, unturned.columns);
    }
    Board board = family.make(random, unturned);
    if (recipe.rules.rock) {
        scatter_rocks(random, board, *recipe.rules.rock);
    }
    if (recipe.moves && largest_tile(recipe.rules, board) == 0) {
        board.at(0, 0) = recipe.tiles().front();  // A search promises at least one tile.
    }
    int orientation = random.between(0, orientation_count - 1);
    orientation = is_oblong ? orientation / 2 * 2 + (is_turned ? 1 : 0) : orientation;
    Case item{oriented(board, orientation),
              recipe.moves ? Direction::left : oriented(Direction::left, orientation),
              recipe.moves};
    const auto [fewest, most] = recipe.sequence;
    item.later.resize((fewest == most ? most : random.between(fewest, most)) - 1);
    std::ranges::generate(item.later, [&] { return random.pick(all_directions); });
    return item;
}

}  // namespace kit2048
