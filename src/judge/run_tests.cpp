#include "judge/run_tests.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "judge/patience.hpp"
#include "system/parallel.hpp"

namespace kit2048 {
namespace {

// On all cores. Which tests it skips depends on which end first, so this only saves time.
std::vector<std::optional<Attempt>> run_ahead(const Contestant& contestant,
                                              const std::vector<Test>& tests, int jobs,
                                              const std::function<void()>& on_each) {
    std::vector<std::unique_ptr<Sandbox>> twins;
    std::vector<Contestant> workers{contestant};
    while (std::ssize(workers) < std::min<long>(jobs, std::ssize(tests)) &&
           twins.emplace_back(contestant.sandbox.twin())) {
        workers.push_back({contestant.problem, *twins.back(), contestant.program,
                           contestant.leniency, contestant.host_failures});
    }
    std::vector<std::optional<Attempt>> attempts(tests.size());
    Patience patience(contestant.program);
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

std::vector<Attempt> run_tests(const Contestant& contestant, const std::vector<Test>& tests,
                               int jobs, const std::function<void()>& on_each) {
    std::vector<std::optional<Attempt>> ahead = run_ahead(contestant, tests, jobs, on_each);
    std::vector<Attempt> attempts;
    Patience patience(contestant.program);
    std::set<std::pair<std::string, Verdict>> confirmed;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        if (!patience.allows(tests[i])) {
            continue;
        }
        Attempt attempt = ahead[i] ? std::move(*ahead[i]) : contestant.attempt(tests[i]);
        const Verdict first_word = attempt.verdict;
        if (attempt.failed() && confirmed.emplace(tests[i].group, first_word).second &&
            attempt.was_hosted) {
            attempt = contestant.attempt(tests[i]);
        }
        if (attempt.verdict != first_word) {
            ++contestant.host_failures;
            return run_tests(contestant, tests, jobs, [] {});
        }
        patience.note(attempt);
        attempts.push_back(std::move(attempt));
    }
    return attempts;
}

bool passes_afresh(const Contestant& contestant, const std::vector<Attempt>& attempts) {
    std::vector<const Test*> passed;
    for (const Attempt& attempt : attempts) {
        if (attempt.was_hosted && !attempt.failed()) {
            passed.push_back(&attempt.test);
        }
    }
    // The smallest inputs are often special cases, and the largest are slow.
    return passed.empty() || !contestant.attempt(*passed[passed.size() / 2]).failed();
}

}  // namespace kit2048
