#include "diagnose/repair/workbench.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace kit2048 {
namespace {

constexpr long longest_run_nanoseconds = 400'000'000;
constexpr double seconds_of_a_lost_run = 1;
constexpr long runs_that_a_start_costs = 20;

}  // namespace

long steps_allowed_for(const Input& input) {
    long steps = 2000;
    for (const auto& [board, direction, moves, later] : input) {
        const long size = board.longer_side();
        const long played =
            moves ? *moves * (1L << 2 * std::min(*moves, 10)) : 1 + std::ssize(later);
        steps += played * (4 * size * size * size + 20 * size * size + (moves ? 500 : 3000));
    }
    return steps;
}

Workbench::Workbench(Sandbox& sandbox, const Code& code, const Patch& changes, int jobs)
    : bench_(code.bench),
      nanoseconds_a_step_(
          bench_.nanoseconds_a_step *
          (code.mentions_any({Part::other, 0, code.source.text.size()}, bench_.slow_words) ? 4
                                                                                           : 1)) {
    std::map<std::pair<const Node*, Where>, std::size_t> sites;
    for (const Change& change : changes) {
        const auto [site, is_new] =
            sites.emplace(std::pair(change.node, change.where), sites.size());
        if (site->second + 1 >= bench_capacity) {
            break;
        }
        if (is_new) {
            switches_.push_back({change.node, change.where});
        }
        std::vector<std::string>& texts = switches_[site->second].texts;
        if (choices_.emplace(change, std::pair(site->second, texts.size())).second) {
            texts.push_back(change.text);
        }
    }
    if (const auto job = code.outline.empty() ? std::nullopt
                                              : bench_.build(sandbox, code.program, code.file,
                                                             code.outline, switches_)) {
        runner_.emplace(sandbox, *job, jobs);
    }
}

bool Workbench::can_try(const Patch& patch) const {
    return std::ranges::all_of(patch, [&](const Change& change) {
        const auto found = choices_.find(change);
        return found != choices_.end() &&
               !switches_[found->second.first].refused.contains(found->second.second);
    });
}

std::vector<BenchResult> Workbench::run(const std::vector<BenchRun>& runs) {
    std::vector<BatchRun> all;
    std::vector<BatchRun> fresh;
    for (const BenchRun& each : runs) {
        all.push_back({each.test->input, settings_of(each)});
        fresh.insert(fresh.end(), known_.contains(all.back()) ? 0 : 1, all.back());
    }
    std::vector<BatchResult> done = runner_.value().run(fresh);
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        BenchResult& result = known_[fresh[i]] = {std::move(done[i])};
        std::vector<std::string_view> words = split(result.remark);
        words.resize(3);
        result.steps = to_int(words[0]).value_or(0);
        result.busiest_line = to_int(words[1]).value_or(0);
        result.rounds = to_int(words[2]).value_or(0);
        result.is_lost = result.is_lost || result.steps < 0;
        nominal_seconds_ += result.is_lost ? seconds_of_a_lost_run : seconds_for(result.steps);
    }
    nominal_seconds_ += fresh.empty() ? 0 : runs_that_a_start_costs * seconds_for(0);
    std::vector<BenchResult> results;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        results.push_back(known_.at(all[i]));
        results.back().passed = runs[i].test->accepts(results.back());
    }
    return results;
}

double Workbench::seconds_for(long steps) const {
    return static_cast<double>(bench_.nanoseconds_a_run + steps * nanoseconds_a_step_) / 1e9;
}

std::string Workbench::settings_of(const BenchRun& run) const {
    std::string settings =
        std::to_string(std::min(run.most_steps, longest_run_nanoseconds / nanoseconds_a_step_));
    for (const Change& change : run.patch) {
        const auto [site, text] = choices_.at(change);
        settings += fmt::format(" {} {}", site, text + 1);
    }
    return settings;
}

}  // namespace kit2048
