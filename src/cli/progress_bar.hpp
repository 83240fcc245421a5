#pragma once

#include <chrono>

namespace kit2048 {

// On stderr, if that is a terminal. It is wiped when it goes.
class ProgressBar {
public:
    ProgressBar() = default;
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void show(int done, int total);

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_{};
};

}  // namespace kit2048
