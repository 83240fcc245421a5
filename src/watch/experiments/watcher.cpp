#include "watch/experiments/watcher.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "reference/problems/sample.hpp"
#include "reference/symmetry.hpp"

namespace kit2048 {
namespace {

Contestant rebuilt(Contestant contestant) {
    const Language& language = *contestant.program.language;
    if (language.build_watched != nullptr && std::ranges::all_of(language.watcher_tools, provide)) {
        contestant.program = language.build_watched(contestant.sandbox, contestant.program);
    } else {
        contestant.program.compilation = {.code = 1};
    }
    return contestant;
}

// Every merge that the board's tiles can lead to.
std::string merges_text(const Board& board, const Rules& rules) {
    const Line given = tiles_of(without_rocks(rules, board).cells());
    std::set<int> tiles(given.begin(), given.end());
    std::string text;
    for (const int larger : tiles) {  // It meets the tiles that are added on the way.
        for (auto smaller = tiles.begin(); smaller != tiles.upper_bound(larger); ++smaller) {
            if (rules.merges(*smaller, larger) && *smaller + larger <= largest_watched_tile) {
                text +=
                    fmt::format("{0} {1} {2} {1} {0} {2} ", *smaller, larger, *smaller + larger);
                tiles.insert(*smaller + larger);
            }
        }
    }
    return text;
}

std::string slot_text(const Slot& slot) {
    constexpr std::array scopes{"result", "argument", "global", "local"};
    return fmt::format("{} {} {} {} {}", slot.variable.is_list ? "list" : "grid",
                       scopes.at(static_cast<int>(slot.variable.scope)), slot.variable.name,
                       slot.plus_argument.empty() ? "-" : slot.plus_argument, slot.layer);
}

// For each cell of the lane, from the wall outwards: where to read it, and where to write it.
std::string lane_text(int size, Way way, int lane) {
    std::vector<int> numbers(size * size);
    std::iota(numbers.begin(), numbers.end(), 0);
    const Board numbered = board_of(numbers, size);
    const std::vector<int> ends = oriented(numbered, way.orientation).cells();
    std::string text;
    for (const int cell : line_from_wall(numbered, way.direction, lane)) {
        text += fmt::format(" {} {}", cell, std::ranges::find(ends, cell) - ends.begin());
    }
    return text;
}

std::string correction_text(const Correction& correction, const Arm& arm, int size) {
    constexpr std::array remedies{"clear", "copy", "slide", "move", "move", "move"};
    const auto id_of = [](const Function& function) {
        return fmt::format("{}:{}", function.name, function.line);
    };
    std::string text;
    for (int lane = 0; lane < (correction.target.variable.is_list ? 1 : size); ++lane) {
        std::vector<std::string> facts = arm.facts;
        if (!correction.lane_argument.empty()) {
            facts.push_back(
                fmt::format("{}={}", correction.lane_argument, lane + correction.margin));
        }
        if (lane == 0 || !correction.lane_argument.empty()) {
            text += fmt::format("\t{} {} {} {} {} {}", id_of(correction.function),
                                correction.caller ? id_of(*correction.caller) : "-",
                                facts.empty() ? "-" : fmt::format("{}", fmt::join(facts, "&")),
                                remedies.at(static_cast<int>(correction.remedy)),
                                slot_text(correction.source), slot_text(correction.target));
        }
        text += lane_text(size, arm.way, lane);
    }
    return text;
}

}  // namespace

std::string watcher_settings(const Case& item, std::optional<Look> look,
                             const std::vector<Correction>& corrections, const Rules& rules) {
    std::string text = fmt::format(
        "{} {} {} {} {}\t{}", item.board.size(),
        corrections.empty() ? 0 : corrections.front().margin, look ? static_cast<int>(*look) : 0,
        look == Look::every_line ? 1 : 0, rules.rock.value_or(0), merges_text(item.board, rules));
    for (const Correction& correction : corrections) {
        for (const Arm& arm : correction.arms) {
            if (arm.asked.value_or(item.direction) == item.direction) {
                text += correction_text(correction, arm, item.board.size());
            }
        }
    }
    return text;
}

bool can_watch(const Problem& problem, const Case& item) {
    return !problem.solution && item.board.is_square() &&
           (item.later.empty() || problem.moves.min > 1);
}

Case rich_case(const Problem& problem, Direction direction) {
    Problem squares = problem;
    const int size = problem.column_range().nearest_to(problem.rows.nearest_to(4));
    squares.rows = {problem.rows.nearest_to(size), problem.rows.nearest_to(size)};
    squares.columns = {size, size};
    Case item =
        fitted_case(squares, {{2, 2, 4, 0}, {4, 0, 4, 4}, {4, 2, 2, 8}, {8, 2, 0, 16}}, direction);
    if (problem.rules.rock && item.board.contains(3, 2)) {
        item.board.at(3, 2) = *problem.rules.rock;
    }
    return item;
}

Watcher::Watcher(const Contestant& contestant, int jobs)
    : watched_(rebuilt(contestant)), runner_(watched_.sandbox, watched_.program.job, jobs) {}

std::vector<BatchResult> Watcher::run(const std::vector<BatchRun>& runs) const {
    return watched_.program.compilation.succeeded() ? runner_.run(runs)
                                                    : std::vector<BatchResult>(runs.size());
}

void Watcher::record(Recording& recording, const std::vector<std::pair<Case, Look>>& cases,
                     const std::vector<Correction>& corrections) const {
    std::vector<BatchRun> runs;
    runs.reserve(cases.size());
    for (const auto& [item, look] : cases) {
        runs.push_back(
            {watched_.input_of({item}), watcher_settings(item, look, corrections, rules())});
    }
    const std::vector<BatchResult> results = run(runs);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        std::string trace = '\n' + results[i].channel;
        for (const auto& [source, name] : watched_.program.files) {
            trace = replace_all(trace, "\ncall " + name_in_trace(name) + " ",
                                "\ncall " + name_in_trace(source.name) + " ");
        }
        add_run(recording, std::string_view(trace).substr(1), cases[i].first);
    }
}

std::vector<std::optional<Answer>> Watcher::answers(
    const std::vector<Case>& cases, const std::vector<Correction>& corrections) const {
    std::vector<BatchRun> runs;
    runs.reserve(cases.size());
    for (const Case& item : cases) {
        runs.push_back({watched_.input_of({item}),
                        watcher_settings(item, std::nullopt, corrections, rules())});
    }
    std::vector<std::optional<Answer>> answers;
    for (const BatchResult& result : run(runs)) {
        const auto all = watched_.answers_in({cases[answers.size()]}, result);
        answers.push_back(all ? std::optional(all->front()) : std::nullopt);
    }
    return answers;
}

}  // namespace kit2048
