#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <thread>

namespace kit2048 {

// On stderr, if that is a terminal, once the work has taken a second. It is wiped when it goes.
class ProgressBar {
public:
    ProgressBar();

    // From any thread. A total of 0 is work that cannot be counted.
    void show(int done, int total) {
        done_ = done;
        total_ = total;
    }

    // From any thread. It stands before the bar from now on, and at once.
    void announce(const std::string& news) {
        const std::lock_guard lock(mutex_);
        news_ = news + ' ';
    }

private:
    void draw_until(const std::stop_token& stop) const;

    std::atomic<int> done_ = 0;
    std::atomic<int> total_ = -1;  // Until the work has begun, an installer may need the terminal.
    mutable std::mutex mutex_;
    std::string news_;
    std::jthread painter_;
};

}  // namespace kit2048
