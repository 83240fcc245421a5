#include "cli/progress_bar.hpp"

#include <chrono>

#include <fmt/core.h>

#include "base/sentence.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::string bar_text(int done, int total, Clock::duration spent) {
    constexpr long long width = 30;
    if (done >= total) {
        return in_words(say("Working… {seconds} s", {{"seconds", spent / 1s}}));
    }
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(spent / std::max(done, 1) * (total - done)).count();
    const Sentence count =
        say(done == 0 ? phrase("{done} of {total}") : phrase("{done} of {total}, {time} left"),
            {{"done", done},
             {"total", total},
             {"time", fmt::format("{}:{:02}", left / 60, left % 60)}});
    return fmt::format("[{:{}}] {}", std::string(width * done / total, '#'), width,
                       in_words(count));
}

}  // namespace

ProgressBar::ProgressBar() {
    if (isatty(STDERR_FILENO) != 0) {
        painter_ = std::jthread([this](const std::stop_token& stop) { draw_until(stop); });
    }
}

void ProgressBar::draw_until(const std::stop_token& stop) const {
    const Clock::time_point start = Clock::now();
    std::string shown;
    for (; !stop.stop_requested(); std::this_thread::sleep_for(20ms)) {
        const Clock::duration spent = Clock::now() - start;
        const std::lock_guard lock(mutex_);
        const std::string text =
            news_ + (spent < 1s || total_ < 0
                         ? ""
                         : bar_text(done_, news_.empty() ? total_.load() : 0, spent));
        if (std::exchange(shown, text) != text) {
            write_all(STDERR_FILENO, '\r' + text + "\x1B[K");
        }
    }
    write_all(STDERR_FILENO, shown.empty() ? "" : "\r\x1B[K");
}

}  // namespace kit2048
