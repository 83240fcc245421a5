#pragma once

#include <atomic>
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

private:
    void draw_until(const std::stop_token& stop) const;

    std::atomic<int> done_ = 0;
    std::atomic<int> total_ = -1;  // Until the work has begun, an installer may need the terminal.
    std::jthread painter_;
};

}  // namespace kit2048
