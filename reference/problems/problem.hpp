// The judge problems, and their limits.
#pragma once

#include <optional>
#include <string_view>

#include "reference/board.hpp"

namespace kit2048 {

enum class Layout {
    one_search,  // N, then the board. The answer is a tile.
    many_moves,  // T, then for each case "N direction" and the board. The answers are boards.
    one_move,    // A board of fixed size, then the direction as a digit. The answer is a board.
};

inline constexpr int largest_input_tile = 1024;

// What is known of how a judge takes a program. The defaults claim nothing.
struct Judge {
    std::string name{};
    std::string java_class{};  // The class that it starts.
    bool refuses_java_package = false;
    std::vector<std::string> java_properties{};  // NAME=value
    bool sets_no_java_properties = false;
    std::vector<std::string> doubtful_python_imports{};  // Its users say that it refuses these.
};

struct Problem {
    std::string id;
    std::string title;
    Layout layout;
    std::optional<int> moves{};  // Set for a search.
    int min_size = 1;
    int max_size = 20;
    int max_cases = 1;
    std::string case_label{};  // The line before each answer, with x for the case's number.
    std::string alias{};
    Judge judge{};
};

const std::vector<Problem>& problems();

// By id or alias. Throws an InputError that offers the nearest id.
const Problem& find_problem(std::string_view id);

// One board, and the question about it: a search if `moves` is set, and otherwise one move.
struct Case {
    Board board;
    Direction direction = Direction::left;
    std::optional<int> moves{};

    auto operator<=>(const Case&) const = default;
};

// What one run of a program reads.
using Input = std::vector<Case>;

// The numbers that answer a case: the cells of a board, row after row, or one tile.
using Answer = std::vector<int>;

// Whether the judge could give this input.
bool is_legal(const Problem& problem, const Input& input);

// Whether `value` is 0, or a power of two from 2 to `largest`.
bool is_cell(int value, int largest);

}  // namespace kit2048
