#include "reference/problems/answer.hpp"

#include <algorithm>
#include <climits>

#include "base/input_error.hpp"
#include "reference/exercises.hpp"
#include "reference/solver/any_game.hpp"
#include "reference/solver/solver.hpp"

namespace kit2048 {
namespace {

int length_of(Datum datum, const Case& item) {
    return datum == Datum::board         ? static_cast<int>(item.board.cells().size())
           : datum == Datum::case_number ? 0
                                         : 1;
}

// Only an input beyond its problem's limits comes to this.
int checked_score(long long score) {
    if (score > INT_MAX) {
        throw InputError(say("the score of this input does not fit in 32 bits"));
    }
    return static_cast<int>(score);
}

}  // namespace

Answer right_answer(const Case& item) {
    return item.moves ? Answer{best_within(item.board, *item.moves)}
                      : played({}, item.board, {item.direction}).board.cells();
}

Solution solution_by(const Move& move) {
    return [move](const Case& item) {
        return item.moves ? Answer{best_pruned(Position(item.board, move), *item.moves)}
                          : move(item.board, item.direction).cells();
    };
}

Answer answer_by_rules(const Problem& problem, const Case& item) {
    return item.moves ? Answer{checked_score(best_in(problem.game(), item.board, *item.moves))}
                      : answer_for(problem, played(problem.rules, item.board, item.sequence()));
}

std::vector<Answer> correct_answers(const Problem& problem, const Input& input) {
    if (problem.solution) {
        return problem.solution(input);
    }
    std::vector<Answer> answers(input.size());
    std::ranges::transform(input, answers.begin(),
                           [&](const Case& item) { return answer_by_rules(problem, item); });
    return answers;
}

Answer answer_for(const Problem& problem, const Played& end) {
    Answer answer;
    for (const Datum datum : data_in(problem.output)) {
        if (datum == Datum::board) {
            answer.insert(answer.end(), end.board.cells().begin(), end.board.cells().end());
        } else if (datum == Datum::largest) {
            answer.push_back(largest_tile(problem.rules, end.board));
        } else if (datum == Datum::score) {
            answer.push_back(checked_score(end.score));
        }
    }
    return answer;
}

int answer_length(const Problem& problem, const Case& item) {
    int length = 0;
    for (const Datum datum : data_in(problem.output)) {
        length += length_of(datum, item);
    }
    return length;
}

Answer part_of(const Problem& problem, const Case& item, const Answer& answer, Datum datum) {
    auto start = answer.begin();
    for (const Datum each : data_in(problem.output)) {
        if (each == datum && std::ssize(answer) == answer_length(problem, item)) {
            return {start, start + length_of(datum, item)};
        }
        start += std::min<long>(length_of(each, item), answer.end() - start);
    }
    return {};
}

}  // namespace kit2048
