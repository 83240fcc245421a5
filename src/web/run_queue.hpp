// Runs take turns, so that each has the whole machine, as on the command line.
#pragma once

#include <map>
#include <mutex>

#include "base/input_error.hpp"
#include "judge/options.hpp"

namespace kit2048 {

inline constexpr std::size_t most_runs = 5;  // One that is running, and those that wait.

class TooManyRuns : public InputError {
public:
    using InputError::InputError;
};

struct RunProgress {
    int done = 0;
    int total = 0;
    bool is_waiting = true;
    bool is_cancelled = false;
};

class RunQueue {
public:
    // Waits for its turn, and gives `work` the options with the run's own progress and
    // cancellation.
    void run(const std::string& id, GradeOptions options,
             const std::function<void(const GradeOptions&)>& work);

    RunProgress progress_of(const std::string& id);
    void cancel(const std::string& id);

private:
    void change(const std::string& id, const std::function<void(RunProgress&)>& how);

    std::timed_mutex turn_;
    std::mutex mutex_;
    std::map<std::string, RunProgress> runs_;
    std::optional<std::string>
        cancelled_early_;  // A cancellation can overtake its run on the way here.
};

}  // namespace kit2048
