#include "generator/rapidcheck.hpp"

#include <algorithm>

#include "generator/generate.hpp"
#include "generator/shrink.hpp"

namespace kit2048::gen {
namespace {

rc::Gen<Board> boards_for(const Problem& problem, const Wishes& wishes) {
    return [=](rc::Random random, int /*size*/) {
        const Board board = generate_input(problem, wishes, random.next(), 0).front().board;
        return rc::shrinkable::shrinkRecur(board, [=](const Board& larger) {
            std::vector<Board> steps = simpler_boards(larger, {});
            std::erase_if(steps, [&](const Board& step) { return step.size() < problem.rows.min; });
            return rc::seq::fromContainer(std::move(steps));
        });
    };
}

Problem any_problem(int min_size, int max_size, std::optional<int> moves) {
    Problem problem = usual_problem({std::max(min_size, 1), max_size}, moves);
    problem.id = "this generator";
    return problem;
}

}  // namespace

rc::Gen<Board> boards(int min_size, int max_size) {
    return boards_for(any_problem(min_size, max_size, std::nullopt), {});
}

rc::Gen<Board> boards_of(std::string_view family, int min_size, int max_size, int moves) {
    return boards_for(any_problem(min_size, max_size, moves), {.family = std::string(family)});
}

rc::Gen<Direction> directions() {
    // rc::gen::element would not shrink. This shrinks towards left.
    return rc::gen::map(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 4)),
                        [](int index) { return all_directions.at(index); });
}

}  // namespace kit2048::gen
