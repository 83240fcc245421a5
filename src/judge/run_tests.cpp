#include "judge/run_tests.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "system/parallel.hpp"

namespace kit2048 {
namespace {

// What the attempts so far say about going on.
struct Patience {
    long long limit;
    bool is_counting;
    long long spent = 0;
    int broken_limits = 0;
    std::set<std::string> lost_groups{};

    void note(const Attempt& attempt) {
        if (attempt.failed()) {
            is_counting = true;
            lost_groups.insert(attempt.test.group);
        }
        spent += is_counting ? attempt.outcome.milliseconds : 0;
        const bool has_ended =
            attempt.outcome.ending == Ending::exited || attempt.outcome.ending == Ending::signalled;
        broken_limits += !has_ended || attempt.verdict == Verdict::memory_limit ? 1 : 0;
    }

    bool allows(const Test& test) const {
        const int limits = lost_groups.contains(test.group) ? limits_until_lost_groups_are_skipped
                                                            : limits_until_all_is_skipped;
        return broken_limits < most_broken_limits && spent <= limits * limit;
    }
};

Patience patience_with(const Contestant& contestant) {
    return {contestant.program.job.limits.milliseconds, contestant.leniency.forgives_anything()};
}

// On all cores. Which tests it skips depends on which end first, so this only saves time.
std::vector<std::optional<Attempt>> run_ahead(const Contestant& contestant,
                                              const std::vector<Test>& tests, int jobs,
                                              const std::function<void()>& on_each) {
    std::vector<std::unique_ptr<Sandbox>> twins;
    std::vector<Contestant> workers{contestant};
    while (std::ssize(workers) < std::min<long>(jobs, std::ssize(tests)) &&
           twins.emplace_back(contestant.sandbox.twin())) {
        workers.push_back(
            {contestant.problem, *twins.back(), contestant.program, contestant.leniency});
    }
    std::vector<std::optional<Attempt>> attempts(tests.size());
    Patience patience = patience_with(contestant);
    std::mutex mutex;
    in_parallel(tests.size(), static_cast<int>(workers.size()), [&](std::size_t index, int worker) {
        std::unique_lock lock(mutex);
        if (patience.allows(tests[index])) {
            lock.unlock();
            attempts[index] = workers[worker].attempt_quickly(tests[index]);
            lock.lock();
            patience.note(*attempts[index]);
        }
        on_each();
    });
    return attempts;
}

}  // namespace

Runs run_tests(const Contestant& contestant, const std::vector<Test>& tests, int jobs,
               const std::function<void()>& on_each) {
    std::vector<std::optional<Attempt>> ahead = run_ahead(contestant, tests, jobs, on_each);
    Runs runs;
    Patience patience = patience_with(contestant);
    std::set<std::pair<std::string, Verdict>> confirmed;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (!patience.allows(tests[i])) {
            runs.ran_out_of_patience |= patience.broken_limits < most_broken_limits &&
                                        !patience.lost_groups.contains(tests[i].group);
            continue;
        }
        Attempt attempt = ahead[i] ? std::move(*ahead[i]) : contestant.attempt(tests[i]);
        const Verdict first_word = attempt.verdict;
        if (attempt.failed() && confirmed.emplace(tests[i].group, first_word).second &&
            attempt.was_hosted) {
            attempt = contestant.attempt(tests[i]);
        }
        if (attempt.verdict != first_word) {
            Contestant unhosted = contestant;
            unhosted.program.host.reset();
            return run_tests(unhosted, tests, jobs, [] {});
        }
        patience.note(attempt);
        runs.attempts.push_back(std::move(attempt));
    }
    return runs;
}

}  // namespace kit2048
