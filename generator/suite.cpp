#include "generator/suite.hpp"

#include <algorithm>
#include <set>

#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "generator/stored_boards.hpp"
#include "reference/problems/answer.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

constexpr int most_tests = 100;

struct Draft {
    const Problem& problem;
    Random random;
    std::vector<Test> tests{};

    Case draw(std::string_view family, int size) {
        return make_case(random, find_family(family), {size, problem.moves});
    }

    // Packs the cases into as few inputs as the problem allows.
    void add(std::string_view group, const Input& cases) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (i % problem.max_cases == 0) {
                tests.push_back(answered(std::string(group), {}));
            }
            tests.back().input.push_back(cases[i]);
            tests.back().answers.push_back(right_answer(cases[i]));
        }
    }
};

// Every line of gaps, a tile and its double that has two tiles or more, in every direction.
Input every_line_of_length(Random& random, int length) {
    std::vector<Line> lines = every_line(length, {0, 1, 2});
    std::erase_if(lines,
                  [&](const Line& line) { return std::ranges::count(line, 0) > length - 2; });
    Input cases;
    for (const Direction direction : all_directions) {
        random.shuffle(lines);
        for (std::size_t first = 0; first < lines.size(); first += length) {
            Board board(length);
            for (int row = 0; row < length; ++row) {
                const int tile = random.tile(largest_input_tile / 2);
                for (int column = 0; column < length; ++column) {
                    board.at(row, column) = tile * lines[(first + row) % lines.size()][column];
                }
            }
            cases.push_back(towards(direction, board));
        }
    }
    return cases;
}

void add_fixed_size_moves(Draft& draft) {
    const int size = draft.problem.max_size;
    draft.add(phrase("short lines"), every_line_of_length(draft.random, size));
    for (const Direction direction : all_directions) {
        for (const char* name : {"chains", "runs", "largest_answer"}) {
            draft.add(phrase("patterns"),
                      {towards(direction, find_family(name).make(draft.random, {size}))});
        }
    }
    draft.add(phrase("patterns"), {{Board(size)}});
    for (const Family& family : families()) {
        if (can_make(family, {size})) {
            draft.add(phrase("patterns"), {draft.draw(family.name, size)});
        }
    }
}

// An input for each size, so that a crash shows which size it comes from. Then as many cases as
// an input may have, of mixed sizes.
void add_every_size(Draft& draft) {
    const int max_size = draft.problem.max_size;
    for (int size = 1; size <= max_size; ++size) {
        Input cases;
        for (const char* name : {"uniform", "small_tiles", "sparse", "edges", "largest_answer"}) {
            for (const Direction direction : all_directions) {
                cases.push_back(towards(direction, find_family(name).make(draft.random, {size})));
            }
        }
        draft.add(phrase("every size"), cases);
    }
    for (int round = 0; round < 3; ++round) {
        Input cases;
        while (std::ssize(cases) < draft.problem.max_cases) {
            cases.push_back(draft.draw("small_tiles", draft.random.between(1, max_size)));
        }
        draft.add(phrase("most cases"), cases);
    }
}

void add_many_moves(Draft& draft) {
    const int max_size = draft.problem.max_size;
    for (const Direction direction : all_directions) {
        // One case to an input: these pass even if a program forgets to reset itself.
        for (const int size : {1, 2, 3, 4}) {
            draft.add(phrase("single cases"),
                      {towards(direction, random_board(draft.random, size, 75, 4))});
        }
        draft.add(phrase("single cases"), {{Board(2), direction}});
        for (int round = 0; round < 3; ++round) {
            Input cases;
            for (const Family& family : families()) {
                const int size = draft.random.between(3, std::min(8, max_size));
                if (can_make(family, {size})) {
                    cases.push_back(towards(direction, family.make(draft.random, {size})));
                }
            }
            draft.add(phrase("patterns"), cases);
        }
    }
    for (int length = 2; length <= std::min(5, max_size); ++length) {
        Input cases = every_line_of_length(draft.random, length);
        draft.random.shuffle(cases);
        draft.add(phrase("short lines"), cases);
    }
    add_every_size(draft);
}

void add_stored_searches(Draft& draft) {
    // One orientation for all of them keeps their coverage: it only renames the directions.
    const int orientation = draft.random.between(0, orientation_count - 1);
    for (const StoredBoard& stored : stored_boards(draft.problem.moves.value())) {
        const std::array<std::string_view, 4> groups{phrase("required steps"), phrase("traps"),
                                                     phrase("traps"), timing_group};
        draft.tests.push_back(
            {std::string(groups.at(static_cast<int>(stored.purpose))),
             {{.board = oriented(stored.board, orientation), .moves = stored.moves}},
             {{stored.answer}}});
    }
}

// On a large, crowded board, ten moves are a test of speed. A slow language must still be able to
// pass, so there the scored boards are those that leave few moves to try.
std::string family_for_size(int size, bool is_deep) {
    constexpr std::array small{"uniform",       "lone_corner", "lone_edge",
                               "lone_interior", "sparse",      "all_equal"};
    constexpr std::array quick{"corners", "frozen", "single_tile", "corners"};
    constexpr std::array crowded{"sharp", "uniform", "sparse", "small_tiles"};
    return size <= std::ssize(small) ? small.at(size - 1)
                                     : (is_deep ? quick : crowded).at(size % 4);
}

void add_random_searches(Draft& draft) {
    const bool is_deep = draft.problem.moves.value() > 5;
    const int max_size = draft.problem.max_size;
    std::set<std::string> drawn;
    for (int size = 1; size <= max_size; ++size) {
        const std::string family = family_for_size(size, is_deep);
        draft.add(phrase("every size"), {draft.draw(family, size)});
        drawn.insert(family);
    }
    for (const Family& family : families()) {
        // The stored boards stand for the families that need a search.
        if (family.needs_search || drawn.contains(family.name)) {
            continue;
        }
        if (family.likes_largest_size) {
            draft.add(is_deep ? timing_group : phrase("every size"),
                      {draft.draw(family.name, max_size)});
        } else {
            draft.add(phrase("patterns"), {draft.draw(family.name, draft.random.between(3, 4))});
        }
    }
    while (draft.tests.size() < most_tests) {
        draft.add(phrase("patterns"), {draft.draw("small_tiles", draft.random.between(2, 4))});
    }
}

std::size_t cell_count(const Input& input) {
    std::size_t cells = 0;
    for (const Case& item : input) {
        cells += item.board.cells().size();
    }
    return cells;
}

}  // namespace

std::vector<Test> make_suite(const Problem& problem, Seed seed) {
    Draft draft{problem, Random(seed)};
    switch (problem.layout) {
        case Layout::one_search:
            add_stored_searches(draft);
            add_random_searches(draft);
            break;
        case Layout::many_moves:
            add_many_moves(draft);
            break;
        case Layout::one_move:
            add_fixed_size_moves(draft);
            break;
    }
    std::vector<Test> suite;
    std::set<Input> seen;
    for (const Test& test : draft.tests) {
        if (seen.insert(test.input).second) {
            suite.push_back(test);
        }
    }
    std::ranges::stable_sort(suite, {}, [](const Test& test) {
        return std::pair(test.group == timing_group, cell_count(test.input));
    });
    return suite;
}

std::string expected_output(const Problem& problem, const Test& test) {
    auto answer = test.answers.begin();
    return output_of(problem, test.input, [&](const Case&) { return *answer++; });
}

Test answered(const std::string& group, const Input& input) {
    Test test{group, input, {}};
    std::ranges::transform(input, std::back_inserter(test.answers), right_answer);
    return test;
}

}  // namespace kit2048
