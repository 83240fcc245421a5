#include "generator/coverage.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "reference/lines.hpp"
#include "reference/methods.hpp"
#include "reference/solver/solver.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

// What the winning sequences do at one move.
struct Level {
    std::set<Direction> directions;
    bool may_merge = false;
    long long sequences = 0;  // How many different starts, up to this move, can still win.

    std::optional<Direction> required() const {
        return directions.size() == 1 ? std::optional(*directions.begin()) : std::nullopt;
    }
};

std::vector<Level> winning_levels(const Board& board, int moves) {
    const int target = best_within(board, moves);
    std::vector<Level> levels(moves);
    std::map<Board, long long> ways_to{{board, 1}};
    int moves_left = moves;
    for (Level& level : levels) {
        --moves_left;
        std::map<Board, long long> ways_to_next;
        for (const auto& [now, ways] : ways_to) {
            for (const Direction direction : all_directions) {
                const Board next = four_directions(now, direction);
                if (next != now && best_within(next, moves_left) == target) {
                    level.directions.insert(direction);
                    level.may_merge |= tiles_of(next.cells()).size() < tiles_of(now.cells()).size();
                    level.sequences += ways;
                    ways_to_next[next] += ways;
                }
            }
        }
        ways_to = std::move(ways_to_next);
    }
    return levels;
}

std::string single_step(int move, Direction direction) {
    return "move " + std::to_string(move) + " is " + name_of(direction);
}

std::string pair_step(int move, Direction first, Direction second) {
    return "moves " + std::to_string(move) + " and " + std::to_string(move + 1) + " are " +
           name_of(first) + ", " + name_of(second);
}

std::string last_step(Direction direction) {
    return is_horizontal(direction) ? "the last move is horizontal" : "the last move is vertical";
}

std::string quiet_step(int move) {
    return "move " + std::to_string(move) + " merges nothing";
}

std::string blocked_step(Direction idle, Direction first) {
    return name_of(idle) + " changes nothing at first, and " + single_step(1, first);
}

}  // namespace

bool needs_every_move(const Board& board, int moves) {
    const int best = best_within(board, moves);
    return best > largest_tile(board) && best_within(board, moves - 1) < best;
}

bool is_sharp(const Board& board, int moves) {
    return needs_every_move(board, moves) && winning_levels(board, moves).back().sequences == 2;
}

std::set<std::string> required_steps(const Board& board, int moves) {
    if (!needs_every_move(board, moves)) {
        return {};
    }
    const std::vector<Level> levels = winning_levels(board, moves);
    std::set<std::string> steps;
    for (int move = 1; move < moves; ++move) {
        const auto direction = levels[move - 1].required();
        const auto following = levels[move].required();
        if (direction) {
            steps.insert(single_step(move, *direction));
        }
        if (direction && following) {
            steps.insert(pair_step(move, *direction, *following));
        }
        if (!levels[move - 1].may_merge) {
            steps.insert(quiet_step(move));
        }
    }
    if (levels.back().directions.size() == 2) {
        steps.insert(last_step(*levels.back().directions.begin()));
    }
    for (const Direction idle : all_directions) {
        if (levels.front().required() && four_directions(board, idle) == board) {
            steps.insert(blocked_step(idle, *levels.front().required()));
        }
    }
    return steps;
}

std::set<std::string> steps_to_cover(int moves) {
    std::set<std::string> steps;
    for (const Direction first : all_directions) {
        steps.insert(last_step(first));
        for (int move = 1; move < moves; ++move) {
            steps.insert({single_step(move, first), quiet_step(move)});
        }
        for (const Direction second : all_directions) {
            if (is_horizontal(first) != is_horizontal(second)) {
                steps.insert(blocked_step(first, second));
            } else if (moves > 5) {
                continue;
            }
            for (int move = 1; move + 1 < moves; ++move) {
                steps.insert(pair_step(move, first, second));
            }
        }
    }
    return steps;
}

Place place_of(const Board& board, int row, int column) {
    const auto walls_at = [&](int index) {
        return index == 0 || index == board.size() - 1 ? 1 : 0;
    };
    return static_cast<Place>(walls_at(row) + walls_at(column));
}

std::set<std::pair<int, Place>> answer_places(const Board& board, int moves) {
    const int target = best_within(board, moves);
    const int depth = static_cast<int>(shortest_win(board, moves).size());
    std::set<Board> winning{board};
    for (int moves_left = depth - 1; moves_left >= 0; --moves_left) {
        for (const Board& now : std::exchange(winning, {})) {
            for (const Direction direction : all_directions) {
                const Board next = four_directions(now, direction);
                if (best_within(next, moves_left) == target) {
                    winning.insert(next);
                }
            }
        }
    }
    std::set<std::pair<int, Place>> places;
    for (const Board& won : winning) {
        for (int cell = 0; cell < std::ssize(won.cells()); ++cell) {
            if (won.cells()[cell] == target) {
                places.emplace(depth, place_of(won, cell / won.size(), cell % won.size()));
            }
        }
    }
    return places;
}

}  // namespace kit2048
