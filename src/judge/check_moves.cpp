// The checks of chapters 1 to 5.
#include <algorithm>
#include <numeric>

#include "generator/boards.hpp"
#include "generator/families.hpp"
#include "generator/rapidcheck.hpp"
#include "judge/checks.hpp"
#include "reference/laws.hpp"
#include "reference/vocabulary.hpp"
#include "runtime/cpp/drivers/borrowed.hpp"
#include "runtime/cpp/drivers/odd_rule.hpp"

namespace kit2048 {
namespace {

// From the generators that the property tests use: a board of each size, and more small ones.
std::vector<Board> random_boards(Seed seed) {
    rc::Random random(seed);
    std::vector<Board> boards;
    for (int size = 1; size <= 20; ++size) {
        for (int count = size <= 6 ? 6 : 1; count > 0; --count) {
            boards.push_back(gen::boards(size, size)(random.split()).value());
        }
        if (size % 5 == 0) {
            boards.push_back(gen::boards_of("small_tiles", size, size)(random.split()).value());
        }
    }
    return boards;
}

Move move_of_boards(const Solution& solution) {
    return [&](const Board& board, Direction direction) {
        return board_of(solution({board, direction}), board.size());
    };
}

Move move_of_lines(const Solution& solution) {
    return move_by([&](const Line& line) {
        Line merged = solution(line_case(line));
        if (merged.size() != line.size()) {
            throw std::invalid_argument("the line changed its length");
        }
        return merged;
    });
}

std::vector<Property> move_properties(const std::vector<Board>& boards,
                                      Move (*move_of)(const Solution&)) {
    std::vector<Property> properties;
    for (const MoveLaw& law : move_laws()) {
        properties.push_back({say(law.name), [=](const Solution& solution) {
                                  return std::ranges::all_of(boards, [&](const Board& board) {
                                      return std::ranges::all_of(
                                          all_directions, [&](Direction direction) {
                                              return law.holds(move_of(solution), board, direction);
                                          });
                                  });
                              }});
    }
    return properties;
}

// 1024 1024 is there for code that believes that tiles stop at 1024.
std::vector<Line> short_lines(int longest) {
    std::vector<Line> lines;
    for (int length = 1; length <= longest; ++length) {
        std::ranges::copy(every_line(length, {0, 2, 4, 8}), std::back_inserter(lines));
    }
    lines.insert(lines.end(), {{1024, 1024}, {65536, 0, 65536}});
    return lines;
}

Trial move_trial(const std::string& function, Seed seed) {
    Trial trial{.function = function,
                .cases = {},
                .properties = move_properties(random_boards(seed), move_of_boards)};
    for (const Line& line : short_lines(4)) {
        for (const Direction direction : all_directions) {
            trial.cases.push_back(towards(direction, line_case(line).board));
        }
    }
    return trial;
}

// Every cell differs, so that a misplaced one shows.
Board numbered_board(int size) {
    Answer cells(size * size);
    for (int cell = 0; cell < size * size; ++cell) {
        cells[cell] = 2 << (cell % 19);
    }
    return board_of(cells, size);
}

// Some directions may not follow when push_down is swapped for one with another rule.
std::optional<Failure> find_bypass(const Check& check) {
    const std::vector<Board> boards = random_boards(check.seed);
    Bypass bypass;
    Outcome slowest;
    for (const Direction direction : directions_by_axis) {
        std::vector<Case> cases;
        std::vector<Answer> expected;
        for (const Board& board : boards) {
            cases.push_back({board, direction});
            expected.push_back(move_by(odd_rule)(board, direction).cells());
        }
        const Replies replies = check.ask("with_odd_rule", cases);
        if (replies.answers != expected) {
            bypass.directions.push_back(direction);
            slowest = slowest.ending == Ending::time_limit ? slowest : replies.outcome;
        }
    }
    return bypass.directions.empty() ? std::nullopt : std::optional(Failure{bypass, slowest});
}

ExerciseEvidence check_merge_line(const Check& check) {
    std::vector<Board> boards = random_boards(check.seed);
    std::erase_if(boards,
                  [](const Board& board) { return board.size() > 6 && board.size() % 10 != 0; });
    Trial trial{.function = "merge_line",
                .cases = {},
                .correct = [](const Case& item) { return merge_line(line_in(item)); },
                .properties = move_properties(boards, move_of_lines)};
    std::ranges::transform(short_lines(6), std::back_inserter(trial.cases), line_case);
    trial.cases.push_back(line_case({}));
    return run_trial(check, trial);
}

ExerciseEvidence check_four_directions(const Check& check) {
    Trial trial = move_trial("move", check.seed);
    trial.scores_each_direction = true;
    return run_trial(check, trial);
}

ExerciseEvidence check_rotate(const Check& check) {
    Trial trial{.function = "rotate_clockwise", .cases = {}, .correct = [](const Case& item) {
                    return rotate_clockwise(item.board).cells();
                }};
    for (int size = 1; size <= 20; ++size) {
        trial.cases.push_back({numbered_board(size)});
    }
    trial.properties.push_back({say("four turns are none"),
                                [boards = random_boards(check.seed)](const Solution& solution) {
                                    const auto turn = [&](const Board& board) {
                                        return board_of(solution({board}), board.size());
                                    };
                                    return std::ranges::all_of(boards, [&](const Board& board) {
                                        return four_turns_are_none(turn, board);
                                    });
                                }});
    return run_trial(check, trial);
}

ExerciseEvidence check_rotate_and_push(const Check& check) {
    ExerciseEvidence evidence = run_trial(check, move_trial("rotate_and_push", check.seed));
    if (!evidence.failures.empty() || check.has_own_cases()) {
        return evidence;
    }
    if (const auto bypass = find_bypass(check)) {
        evidence.failures = {*bypass};
        evidence.groups.front().passed = 0;  // The stub's answers are right already.
    }
    return evidence;
}

ExerciseEvidence check_tile_walk(const Check& check) {
    ExerciseEvidence evidence = run_trial(check, move_trial("tile_walk", check.seed));
    if (!evidence.failures.empty() &&
        std::ranges::count(std::get<FailedTrial>(evidence.failures.front().what).observations,
                           borrowed_answer, &Observation::actual) > 0) {
        evidence.failures = {{Borrowed(), {}}};
        evidence.laws.clear();
    }
    return evidence;
}

}  // namespace

std::vector<Checker> move_checkers() {
    return {{"merge_line", line_form, check_merge_line},
            {"four_directions", move_form, check_four_directions},
            {"rotate", turn_form, check_rotate},
            {"rotate_and_push", move_form, check_rotate_and_push},
            {"tile_walk", move_form, check_tile_walk}};
}

}  // namespace kit2048
