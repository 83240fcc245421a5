#include "watch/experiments/replay.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "reference/problems/answer.hpp"

namespace kit2048 {
namespace {

using Trials = std::vector<Observation>;
using Corrections = std::vector<Correction>;

constexpr int most_faults = 3;
constexpr std::size_t most_lineups = 7;

int passes_in(const Trials& trials) {
    return static_cast<int>(std::ssize(trials) -
                            std::ranges::count_if(trials, &Observation::failed));
}

// How far a run is from the answer: in cells, or in the tile that a search prints.
long error_of(const Observation& seen) {
    if (!seen.actual || seen.actual->size() != seen.expected.size()) {
        return LONG_MAX;
    }
    return seen.item.moves
               ? std::abs(static_cast<long>(seen.actual->front()) - seen.expected.front())
               : std::inner_product(seen.expected.begin(), seen.expected.end(),
                                    seen.actual->begin(), 0L, std::plus(), std::not_equal_to());
}

// How many of the trials have the smaller error in `these`.
int nearer_in(const Trials& these, const Trials& those) {
    return std::inner_product(these.begin(), these.end(), those.begin(), 0, std::plus(),
                              [](const Observation& one, const Observation& other) {
                                  return error_of(one) < error_of(other) ? 1 : 0;
                              });
}

Corrections operator+(Corrections corrections, const Lineup& lineup) {
    for (const Suspect& suspect : lineup) {
        std::ranges::copy(suspect.corrections, std::back_inserter(corrections));
    }
    return corrections;
}

Trials rerun(const Watcher& watcher, Trials trials, const Corrections& corrections) {
    std::vector<Case> cases(trials.size());
    std::ranges::transform(trials, cases.begin(), &Observation::item);
    const auto answers = watcher.answers(cases, corrections);
    for (std::size_t i = 0; i < trials.size(); ++i) {
        trials[i].actual = answers[i];
    }
    return trials;
}

Trials failures_in(Trials trials) {
    std::erase_if(trials, [](const Observation& seen) { return !seen.failed(); });
    return trials;
}

Survey surveyed(const Watcher& watcher, const Trials& trials, const Corrections& held) {
    const Problem& problem = watcher.problem();
    std::vector<std::pair<Case, Look>> cases;
    for (const Direction direction : all_directions) {
        if (cases.empty() || !problem.search) {
            cases.emplace_back(rich_case(problem, direction), Look::start);
        }
    }
    // A rare fault shows only on a failure, and anywhere in its search.
    for (const Observation& failure : failures_in(trials)) {
        if (!problem.search || cases.size() < 3) {
            cases.emplace_back(failure.item, cases.size() == 1 ? Look::whole : Look::start);
        }
    }
    Recording recording(watcher.rules());
    watcher.record(recording, cases, held);
    return survey_of(recording);
}

// Other bugs of a search may hide a wrong move, but hardly on a board with one line of tiles.
Trials trials_of_one_line(const Problem& problem) {
    Trials trials;
    for (const Line& line : {Line{2, 0, 0, 2}, Line{2, 4, 2, 0}}) {
        for (const Direction direction : {Direction::left, Direction::up}) {
            Case item{Board(4), Direction::left, problem.search};
            set_line_from_wall(item.board, direction, 1, line);
            if (problem.search && is_legal(problem, {item})) {
                trials.push_back({item, correct_answers(problem, {item}).front(), std::nullopt});
            }
        }
    }
    return trials;
}

// An inquiry into one fault, with the earlier ones held corrected.
struct Hearing {
    const Watcher& watcher;
    Corrections held;
    Trials before;

    struct Finding {
        Lineup guilty;
        Trials after;
    };

    // Guilt takes a whole cure, or a gain that luck does not explain. Another bug may keep every
    // answer wrong, so it is a gain to come nearer.
    std::optional<Finding> try_correcting(const Lineup& lineup) const {
        const Trials failures = failures_in(before);
        const Trials retried = rerun(watcher, failures, held + lineup);
        const bool is_plausible = std::ranges::any_of(lineup, &Suspect::is_plausible);
        if (passes_in(retried) < std::ssize(failures) &&
            (!is_plausible || nearer_in(retried, failures) < 2)) {
            return std::nullopt;
        }
        const Trials after = rerun(watcher, before, held + lineup);
        const int further = nearer_in(before, after);
        return nearer_in(after, before) >= std::max(3 * further, 1) &&
                       (is_plausible || further == 0)
                   ? std::optional(Finding{lineup, after})
                   : std::nullopt;
    }

    // Leaves out, one at a time, the siblings that the gain does not need.
    Finding narrowed(const Finding& finding) const {
        Trials gains;
        for (std::size_t i = 0; i < before.size(); ++i) {
            gains.insert(gains.end(), before[i] != finding.after[i] ? 1 : 0, finding.after[i]);
        }
        Lineup needed = finding.guilty;
        for (std::size_t i = needed.size(); i-- > 0 && needed.size() > 1;) {
            Lineup others = needed;
            others.erase(others.begin() + static_cast<long>(i));
            needed = nearer_in(gains, rerun(watcher, gains, held + others)) == 0 ? others : needed;
        }
        return {needed, needed.size() < finding.guilty.size()
                            ? rerun(watcher, before, held + needed)
                            : finding.after};
    }

    // Of one kind, the first that cures most. A later kind cures the earlier ones too.
    std::optional<Finding> best_of(const Survey& survey, Suspect::Kind last) const {
        std::optional<Finding> best;
        for (const Lineup& lineup :
             std::span(survey.lineups).first(std::min(survey.lineups.size(), most_lineups))) {
            const Suspect::Kind kind = lineup.front().kind;
            if (kind > last || (best && (kind != best->guilty.front().kind ||
                                         passes_in(best->after) == std::ssize(before)))) {
                break;
            }
            const auto found = try_correcting(lineup);
            best = found && (!best || nearer_in(found->after, best->after) >
                                          nearer_in(best->after, found->after))
                       ? found
                       : best;
        }
        return best ? std::optional(narrowed(*best)) : std::nullopt;
    }

    // A wrong move and a wrong start can hide each other, so that only both corrections help.
    std::vector<Finding> hidden_pair(const Survey& survey) const {
        const auto move = std::ranges::find_if(survey.lineups, [](const Lineup& lineup) {
            return lineup.front().kind == Suspect::Kind::wrong_result &&
                   lineup.front().is_plausible;
        });
        const auto start = std::ranges::find(survey.lineups, Suspect::Kind::wrong_start,
                                             [](const Lineup& lineup) { return lineup[0].kind; });
        if (move == survey.lineups.end() || start == survey.lineups.end()) {
            return {};
        }
        const auto both = Hearing{watcher, held + *start, before}.try_correcting(*move);
        if (!both) {
            return {};
        }
        const Lineup movers = Hearing{watcher, held + *start, before}.narrowed(*both).guilty;
        return {{movers, rerun(watcher, before, held + movers)},
                {*start, rerun(watcher, before, held + movers + *start)}};
    }

    std::vector<Finding> findings(const Survey& survey) const {
        if (const auto found = best_of(survey, Suspect::Kind::wrong_start)) {
            return {*found};
        }
        if (auto pair = hidden_pair(survey); !pair.empty()) {
            return pair;
        }
        const auto found =
            !survey.lineups.empty() && survey.lineups.back()[0].kind == Suspect::Kind::wrong_branch
                ? try_correcting(survey.lineups.back())
                : std::nullopt;
        return found ? std::vector{narrowed(*found)} : std::vector<Finding>();
    }
};

}  // namespace

std::vector<Correction> Replay::corrections() const {
    Corrections all;
    for (const Conviction& conviction : convictions) {
        all = all + conviction.guilty;
    }
    return all;
}

std::vector<Observation> trials_among(const Observation& example,
                                      std::vector<Observation> observations) {
    constexpr int largest_size = 6;
    // A tiny board passes by luck, and so does a search that needs no merge.
    std::ranges::stable_sort(observations, {}, [](const Observation& seen) {
        const Board& board = seen.item.board;
        return std::pair(
            seen.expected == Answer{largest_tile(board)} || seen.expected == board.cells(),
            std::abs(4 * board.longer_side() - 15));
    });
    std::vector<Observation> trials{example};
    std::map<bool, int> totals;
    std::map<std::pair<bool, int>, int> taken;  // Of each size in a search, else of each direction.
    for (const Observation& seen : observations) {
        const bool is_search = seen.item.moves.has_value();
        const bool is_new = std::ranges::count(trials, seen.item, &Observation::item) == 0;
        const int size = seen.item.board.longer_side();
        const int kind = is_search ? size : static_cast<int>(seen.item.direction);
        if (is_new && size <= largest_size && totals[seen.failed()] < (is_search ? 7 : 12) &&
            ++taken[{seen.failed(), kind}] <= 3) {
            ++totals[seen.failed()];
            trials.push_back(seen);
        }
    }
    return trials;
}

std::vector<Observation> watchable_trials(const Problem& problem, const Observation& example,
                                          std::vector<Observation> observations) {
    std::erase_if(observations,
                  [&](const Observation& seen) { return !can_watch(problem, seen.item); });
    if (can_watch(problem, example.item)) {
        return trials_among(example, observations);
    }
    const Trials failures = failures_in(observations);
    const auto smallest = std::ranges::min_element(
        failures, {}, [](const Observation& seen) { return seen.item.board.size(); });
    return smallest != failures.end() ? trials_among(*smallest, observations) : Trials();
}

Replay replay(const Watcher& watcher, const std::vector<Observation>& trials) {
    Replay found{watcher.rules()};
    const Trials watched = rerun(watcher, trials, {});
    found.fails_as_graded = watched.front() == trials.front();
    if (!found.fails_as_graded) {
        return found;
    }
    for (std::size_t i = 0; i < trials.size(); ++i) {
        found.trials.insert(found.trials.end(), watched[i] == trials[i] ? 1 : 0, trials[i]);
    }
    found.survey = surveyed(watcher, found.trials, {});
    std::ranges::copy(rerun(watcher, trials_of_one_line(watcher.problem()), {}),
                      std::back_inserter(found.trials));
    found.passed_before = passes_in(found.trials);
    while (std::ssize(found.convictions) < most_faults && !failures_in(found.trials).empty()) {
        const Corrections held = found.corrections();
        const auto findings = Hearing{watcher, held, found.trials}.findings(
            held.empty() ? found.survey : surveyed(watcher, found.trials, held));
        if (findings.empty()) {
            break;
        }
        for (const auto& [guilty, after] : findings) {
            found.convictions.push_back({guilty, passes_in(after), nearer_in(after, found.trials)});
            found.trials = after;
        }
    }
    return found;
}

}  // namespace kit2048
