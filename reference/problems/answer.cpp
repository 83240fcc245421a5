#include "reference/problems/answer.hpp"

#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/problems/write.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048 {

Answer right_answer(const Case& item) {
    return item.moves ? Answer{best_within(item.board, *item.moves)}
                      : four_directions(item.board, item.direction).cells();
}

Solution solution_by(const Move& move) {
    return [move](const Case& item) {
        return item.moves ? Answer{best_pruned(Position(item.board, move), *item.moves)}
                          : move(item.board, item.direction).cells();
    };
}

std::string output_of(const Problem& problem, const Input& input, const Solution& solution) {
    std::string text;
    int number = 0;
    for (const Case& item : input) {
        text += label_line(problem, ++number);
        text += numbers_text(solution(item), item.board.size());
    }
    return text;
}

}  // namespace kit2048
