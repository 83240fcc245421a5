#include "reference/problems/problem.hpp"

#include <algorithm>
#include <bit>

#include "base/names.hpp"

namespace kit2048 {

const std::vector<Problem>& problems() {
    static const Judge baekjoon{.name = "Baekjoon",
                                .java_class = "Main",
                                .refuses_java_package = true,
                                .java_properties = {"ONLINE_JUDGE=1", "BOJ=1"}};
    static const Judge swea{.name = "SW Expert Academy",
                            .java_class = "Solution",
                            .refuses_java_package = true,
                            .doubtful_python_imports = {"sys"}};
    static const Judge kattis{.name = "Kattis", .sets_no_java_properties = true};
    static const std::vector<Problem> table{
        {.id = "boj12100",
         .title = phrase("2048 in five moves"),
         .layout = Layout::one_search,
         .moves = 5,
         .judge = baekjoon},
        {.id = "boj12094",
         .title = phrase("2048 in ten moves"),
         .layout = Layout::one_search,
         .moves = 10,
         .judge = baekjoon},
        {.id = "super2048",
         .title = phrase("Super 2048"),
         .layout = Layout::many_moves,
         .max_cases = 100,
         .case_label = "Case #x:",
         .alias = "boj12209",
         .judge = baekjoon},
        {.id = "boj12208",
         .title = phrase("Super 2048 on small boards"),
         .layout = Layout::many_moves,
         .max_size = 4,
         .max_cases = 20,
         .case_label = "Case #x:",
         .judge = baekjoon},
        {.id = "swea6109",
         .title = phrase("One move on many boards"),
         .layout = Layout::many_moves,
         .max_cases = 100,
         .case_label = "#x",
         .judge = swea},
        {.id = "kattis2048",
         .title = phrase("One move of 2048"),
         .layout = Layout::one_move,
         .min_size = 4,
         .max_size = 4,
         .judge = kattis},
    };
    return table;
}

const Problem& find_problem(std::string_view id) {
    const auto aliased = std::ranges::find(problems(), id, &Problem::alias);
    if (!id.empty() && aliased != problems().end()) {
        return *aliased;
    }
    return find_named(problems(), &Problem::id, phrase("problem"), id);
}

bool is_legal(const Problem& problem, const Input& input) {
    const auto fits = [&](const Case& item) {
        const Board& board = item.board;
        return board.size() >= problem.min_size && board.size() <= problem.max_size &&
               item.moves == problem.moves && (!problem.moves || largest_tile(board) > 0) &&
               std::ranges::all_of(board.cells(),
                                   [](int cell) { return is_cell(cell, largest_input_tile); });
    };
    return !input.empty() && std::ssize(input) <= problem.max_cases &&
           std::ranges::all_of(input, fits);
}

bool is_cell(int value, int largest) {
    return value == 0 ||
           (value >= 2 && value <= largest && std::has_single_bit(static_cast<unsigned>(value)));
}

}  // namespace kit2048
