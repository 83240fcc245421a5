#include "diagnose/repair/race.hpp"

#include <algorithm>

namespace kit2048 {
namespace {

constexpr std::size_t first_failures = 3;
constexpr double longest_share_seconds = 3;

}  // namespace

Race::Race(Workbench& workbench, Patch base, const std::vector<const BenchTest*>& tests)
    : workbench_(workbench), base_(std::move(base)) {
    std::vector<BenchRun> runs;
    runs.reserve(tests.size());
    for (const BenchTest* test : tests) {
        runs.push_back({base_, test});
    }
    const std::vector<BenchResult> results = workbench.run(runs);
    // After the first failures, passes and failures take turns.
    std::multimap<std::size_t, Hurdle> in_order;
    std::size_t passes = 0;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        const std::size_t turn = results[i].passed ? first_failures + passes++ : failures_++;
        const long most = tests[i]->most_steps;
        in_order.emplace(turn, Hurdle{tests[i], results[i].has_ended_well
                                                    ? std::min(most, 6 * results[i].steps + 2000)
                                                    : most});
    }
    for (const auto& [turn, hurdle] : in_order) {
        tests_.push_back(hurdle);
    }
}

void Race::run_up_to(std::size_t count, const std::vector<Mend>& mends) {
    std::vector<BenchRun> runs;
    std::vector<std::vector<bool>*> owners;
    for (const Mend& mend : mends) {
        Patch patch = patch_of({mend});
        patch.insert(patch.end(), base_.begin(), base_.end());
        std::vector<bool>& passed = passed_[mend];
        for (std::size_t i = passed.size(); i < std::min(count, tests_.size()); ++i) {
            const auto [test, most_steps] = tests_[i];
            runs.push_back({patch, test,
                            mend[0]->family.starts_with("depth") ? test->most_steps : most_steps});
            owners.push_back(&passed);
        }
    }
    // A share at a time, so that no more than a share is run past the budget.
    for (std::size_t next = 0; next < runs.size();) {
        std::vector<BenchRun> share;
        for (double most = 0; most < longest_share_seconds && next + share.size() < runs.size();) {
            share.push_back(runs[next + share.size()]);
            most += workbench_.seconds_for(share.back().most_steps);
        }
        for (const BenchResult& result : workbench_.is_spent()
                                             ? std::vector<BenchResult>(share.size())
                                             : workbench_.run(share)) {
            owners[next++]->push_back(result.passed);
        }
    }
}

long Race::passes_of(const Mend& mend, std::size_t count) const {
    const std::vector<bool>& passed = passed_.at(mend);
    return std::count(passed.begin(), passed.begin() + std::min<long>(count, std::ssize(passed)),
                      true);
}

std::vector<Mend> Race::winners(std::vector<Mend> mends) {
    for (std::size_t count = 1, done = 0; done < tests_.size() && !mends.empty(); count *= 3) {
        done = std::min(mends.size() < 4 ? tests_.size() : count, tests_.size());
        run_up_to(done, mends);
        std::erase_if(mends,
                      [&](const Mend& mend) { return std::cmp_less(passes_of(mend, done), done); });
    }
    has_had_winner_ = has_had_winner_ || !mends.empty();
    return mends;
}

std::optional<Mend> Race::near_winner(std::vector<Mend> mends) {
    constexpr std::size_t most_tried = 5;
    const auto run_so_far = [&](const Mend& mend) { return passes_of(mend, tests_.size()); };
    std::erase_if(mends, [&](const Mend& mend) {
        return !passed_.contains(mend) || std::cmp_less(run_so_far(mend), first_failures);
    });
    std::ranges::stable_sort(mends, std::greater(), run_so_far);
    mends.resize(std::min(mends.size(), most_tried));
    run_up_to(tests_.size(), mends);
    const auto best = std::ranges::max_element(mends, {}, run_so_far);
    return best != mends.end() && 4 * (std::ssize(tests_) - run_so_far(*best)) <= failures_
               ? std::optional(*best)
               : std::nullopt;
}

std::vector<Mend> Race::gainers(std::vector<Mend> mends) {
    std::size_t count = std::min<std::size_t>(first_failures, failures_);
    run_up_to(count, mends);
    std::erase_if(mends, [&](const Mend& mend) { return passes_of(mend, count) == 0; });
    for (std::size_t kept = 100; !mends.empty(); kept = std::max<std::size_t>(kept / 4, 4)) {
        std::ranges::stable_sort(mends, {},
                                 [&](const Mend& mend) { return -passes_of(mend, count); });
        mends.resize(std::min(mends.size(), kept));
        if (count == tests_.size()) {
            break;
        }
        count = std::min(2 * count + 2, tests_.size());
        run_up_to(count, mends);
    }
    std::erase_if(mends, [&](const Mend& mend) { return passes_of(mend, count) <= passes(); });
    return mends;
}

}  // namespace kit2048
