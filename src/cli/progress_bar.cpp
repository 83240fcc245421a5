#include "cli/progress_bar.hpp"

#include <fmt/core.h>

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
    std::string line = fmt::format("\r[{:{}}] {} of {}", std::string(width * done / total, '#'),
                                   width, done, total);
    if (done > 0) {
        const auto seconds =
            std::chrono::ceil<std::chrono::seconds>((now - start_) / done * (total - done)).count();
        line += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    write_all(STDERR_FILENO, line + "\x1B[K");
}

}  // namespace kit2048
