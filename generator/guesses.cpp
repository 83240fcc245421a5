#include "generator/guesses.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

int within_the_sum(const Board& board, int /*moves*/) {
    const int sum = std::accumulate(board.cells().begin(), board.cells().end(), 0);
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(sum)));
}

// In each round all equal tiles pair off, wherever they are.
int merged_by_value(const Board& board, int rounds) {
    std::map<int, int> counts;
    for (const int tile : board.cells()) {
        ++counts[tile];
    }
    int largest = largest_tile(board);
    for (; rounds > 0; --rounds) {
        for (int tile = largest; tile >= 2; tile /= 2) {
            counts[2 * tile] += counts[tile] / 2;
            counts[tile] %= 2;
        }
        largest *= counts[2 * largest] > 0 ? 2 : 1;
    }
    return largest;
}

std::vector<Variant> search_guesses() {
    std::vector<Variant> guesses{{.name = "within the sum", .search = within_the_sum}};
    for (int count = 0; count <= 10; ++count) {
        const std::string number = std::to_string(count);
        guesses.push_back(
            {"the constant 2 << " + number, {}, [=](const Board&, int) { return 2 << count; }});
        guesses.push_back({"the largest tile << " + number, {}, [=](const Board& board, int) {
                               return largest_tile(board) << count;
                           }});
        guesses.push_back({"merges by value, rounds: " + number, {}, [=](const Board& board, int) {
                               return merged_by_value(board, count);
                           }});
    }
    return guesses;
}

std::vector<Variant> move_guesses() {
    std::vector<Variant> guesses{
        {"only gaps", [](const Board& board, Direction) { return Board(board.size()); }}};
    for (int orientation = 0; orientation < orientation_count; ++orientation) {
        guesses.push_back(
            {"the input in orientation " + std::to_string(orientation),
             [=](const Board& board, Direction) { return oriented(board, orientation); }});
    }
    return guesses;
}

}  // namespace

std::vector<Variant> guesses_for(const Problem& problem) {
    return problem.search ? search_guesses() : move_guesses();
}

}  // namespace kit2048
