#include "cli/progress_bar.hpp"

#include <fmt/core.h>

#include "base/sentence.hpp"
#include "system/descriptor.hpp"

namespace kit2048 {

ProgressBar::~ProgressBar() {
    if (last_shown_ != Clock::time_point()) {
        write_all(STDERR_FILENO, "\r\x1B[K");
    }
}

void ProgressBar::show(int done, int total) {
    constexpr long long width = 30;
    const Clock::time_point now = Clock::now();
    if (now - last_shown_ < std::chrono::milliseconds(100) || total == 0 ||
        isatty(STDERR_FILENO) == 0) {
        return;
    }
    last_shown_ = now;
    Sentence count = say("{done} of {total}", {{"done", done}, {"total", total}});
    if (done > 0) {
        const auto seconds =
            std::chrono::ceil<std::chrono::seconds>((now - start_) / done * (total - done)).count();
        count = say("{done} of {total}, {time} left",
                    {{"done", done},
                     {"total", total},
                     {"time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)}});
    }
    write_all(STDERR_FILENO,
              fmt::format("\r[{:{}}] {}\x1B[K", std::string(width * done / total, '#'), width,
                          in_words(count)));
}

}  // namespace kit2048
