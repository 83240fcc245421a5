#include "web/run_queue.hpp"

#include <memory>

#include <malloc.h>

namespace kit2048 {

void RunQueue::run(const std::string& id, GradeOptions options,
                   const std::function<void(const GradeOptions&)>& work) {
    if (const std::lock_guard lock(mutex_);
        runs_.size() >= most_runs ||
        !runs_.try_emplace(id, RunProgress{.is_cancelled = id == cancelled_early_}).second) {
        throw TooManyRuns(say("{count} runs are under way already. Wait for one, or cancel it.",
                              {{"count", runs_.size()}}));
    }
    const auto leave = [&](RunQueue* /*queue*/) {
        malloc_trim(0);  // Or an idle server would stay as large as its largest run.
        const std::lock_guard lock(mutex_);
        runs_.erase(id);
    };
    const std::unique_ptr<RunQueue, decltype(leave)> place(this, leave);

    options.cancellation = {[this, id, server = options.cancellation] {
        return server.is_requested() || progress_of(id).is_cancelled;
    }};
    options.on_progress = [this, id](int done, int total) {
        change(id, [&](RunProgress& progress) {
            progress = {done, total, false, progress.is_cancelled};
        });
    };
    std::unique_lock turn(turn_, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(20))) {
        options.cancellation.check();
    }
    options.on_progress(0, 0);
    work(options);
}

RunProgress RunQueue::progress_of(const std::string& id) {
    RunProgress found;
    change(id, [&](const RunProgress& progress) { found = progress; });
    return found;
}

void RunQueue::cancel(const std::string& id) {
    const std::lock_guard lock(mutex_);
    if (const auto run = runs_.find(id); run != runs_.end()) {
        run->second.is_cancelled = true;
    } else {
        cancelled_early_ = id;
    }
}

void RunQueue::change(const std::string& id, const std::function<void(RunProgress&)>& how) {
    const std::lock_guard lock(mutex_);
    if (const auto run = runs_.find(id); run != runs_.end()) {
        how(run->second);
    }
}

}  // namespace kit2048
