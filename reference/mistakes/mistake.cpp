#include "reference/mistakes/mistake.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>

#include "reference/mistakes/explore.hpp"
#include "reference/problems/answer.hpp"
#include "reference/solver/any_game.hpp"
#include "reference/vocabulary.hpp"

namespace kit2048 {

std::string name_of(Cause cause) {
    constexpr std::array names{"move", "state", "search", "scoring"};
    return names.at(static_cast<int>(cause));
}

bool applies_to(const Variant& variant, const Case& item) {
    return item.moves ? variant.search != nullptr : variant.move || variant.play;
}

Answer wrong_answer(const Variant& variant, const Case& item, const Problem& problem) {
    const Game game = problem.game();
    if (item.moves) {
        const int start = game.has_score ? mistakes::value_of(game, item.board) : 0;
        return {std::max(variant.search(item.board, *item.moves) - start, 0)};
    }
    return answer_for(
        problem, variant.play ? variant.play(item) : mistakes::played_by(game, item, variant.move));
}

Answer wrong_answer(const Variant& variant, const Case& item) {
    return item.moves ? Answer{variant.search(item.board, *item.moves)}
                      : variant.move(item.board, item.direction).cells();
}

bool is_too_slow(const Variant& variant, const Case& item, const Game& game) {
    return item.moves && (mistakes::is_vast(game, item.board, *item.moves) || *item.moves > 10 ||
                          (variant.is_slow_on && variant.is_slow_on(item)));
}

std::vector<Variant> variants_for(const Mistake& mistake, const Problem& problem) {
    std::vector<Variant> variants = mistake.variants;
    const Case typical{.board = Board(), .moves = problem.search};
    std::erase_if(variants, [&](const Variant& variant) { return !applies_to(variant, typical); });
    return variants;
}

namespace mistakes {
namespace {

// All that is scored on the way to one tile. 0 for what is no tile.
long long worth_of(const Rules& rules, int tile) {
    if (rules.merge == Merge::doubling) {
        return rules.is_tile(tile) ? tile * (std::countr_zero(static_cast<unsigned>(tile)) - 1LL)
                                   : 0;
    }
    std::pair<long long, long long> before{1, 0};  // A tile, and its worth.
    std::pair<long long, long long> now{1, 0};
    while (now.first < tile) {
        const long long next = before.first + now.first;
        before = std::exchange(now, {next, before.second + now.second + next});
    }
    return now.first == tile ? now.second : 0;
}

}  // namespace

Mistake described(std::string id, Cause cause, std::string headline, std::string explanation,
                  std::string_view anchor, std::vector<Variant> variants) {
    const Section& section = find_section(anchor);
    return {std::move(id),
            std::move(headline),
            std::move(explanation),
            section.chapter,
            std::move(variants),
            section.anchor,
            cause};
}

std::vector<Order> all_orders() {
    std::vector<Order> orders;
    Order order = all_directions;
    do {
        orders.push_back(order);
    } while (std::ranges::next_permutation(order).found);
    return orders;
}

std::string order_name(const Order& order) {
    return name_of(order[0]) + " " + name_of(order[1]) + " " + name_of(order[2]) + " " +
           name_of(order[3]);
}

void append(std::vector<Variant>& variants, const std::vector<Variant>& more) {
    variants.insert(variants.end(), more.begin(), more.end());
}

Board moved(const Game& game, Board board, Direction direction) {
    make_move(game.rules, board, direction);
    return board;
}

int value_of(const Game& game, const Board& board) {
    if (!game.has_score) {
        return largest_tile(game.rules, board);
    }
    long long worth = 0;
    for (const int cell : board.cells()) {
        worth += worth_of(game.rules, cell);
    }
    return static_cast<int>(std::min<long long>(worth, INT_MAX));
}

int best_value(const Game& game, const Board& board, int moves) {
    return static_cast<int>(best_in(game, board, moves)) +
           (game.has_score ? value_of(game, board) : 0);
}

Played played_by(const Game& game, const Case& item, const Move& move) {
    Board board = item.board;
    for (const Direction direction : item.sequence()) {
        board = move(board, direction);
    }
    return {board, game.has_score ? value_of(game, board) - value_of(game, item.board) : 0};
}

bool is_vast(const Game& game, const Board& board, int moves) {
    const int cells = board.rows() * board.columns();
    return suits_tuned_solver(game) ? cells > 16 && moves > 10
                                    : search_work(cells, moves) > 1 << 20;
}

Move line_move(const Game& game, Line (*rule)(const Rules&, const Line&)) {
    return move_by(game.rules, std::bind_front(rule, game.rules));
}

Line merge_with_flags(const Rules& rules, const Line& line, const std::function<int&(int)>& flag) {
    Line stack;
    for (std::size_t depth = 0; depth < line.size(); ++depth) {
        const int top = static_cast<int>(stack.size()) - 1;
        if (line[depth] == rules.rock) {
            stack.resize(depth);
        } else if (line[depth] == 0) {
            continue;
        } else if (top >= 0 && stack[top] != rules.rock && rules.merges(stack[top], line[depth]) &&
                   flag(top) == 0) {
            stack[top] += line[depth];
            flag(top) = 1;
            continue;
        }
        stack.push_back(line[depth]);
    }
    return stack;
}

Variant wrong_move(const Game& game, const std::string& name, const Move& move) {
    return {name, move, search_of({.game = game, .move = move})};
}

Move only_towards(const Game& game, Direction affected, const Move& move) {
    return [=](const Board& board, Direction direction) {
        return direction == affected ? move(board, direction) : moved(game, board, direction);
    };
}

std::vector<Variant> in_all_or_one_direction(const Game& game, const std::string& name,
                                             const Move& move) {
    std::vector<Variant> variants{wrong_move(game, name, move)};
    for (const Direction affected : all_directions) {
        variants.push_back(wrong_move(game, name + ", only " + name_of(affected),
                                      only_towards(game, affected, move)));
    }
    return variants;
}

}  // namespace mistakes
}  // namespace kit2048
