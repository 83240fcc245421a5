#include "tutor/hints.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "system/style.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {

std::string next_hints(const Workspace& workspace, const Chapter& chapter, const Result& latest) {
    std::vector<std::string> hints = chapter.hints;
    if (latest.mistake) {
        hints.front() = "In your code, " + latest.headline + ". " +
                        course().hint_for_mistake.at(*latest.mistake);
    } else if (latest.counterexample && is_edited(workspace, chapter)) {
        hints.front() = chapter.hint_once_started;
    }
    const int steps = static_cast<int>(hints.size());
    int shown = 0;
    update_standing(workspace, chapter, [&](Standing& standing) {
        shown = standing.hints = std::clamp(standing.hints, 0, steps - 1) + 1;
    });

    std::string text;
    for (int step = 0; step < shown; ++step) {
        text += wrapped(hints[step], fmt::format("Hint {} of {}: ", step + 1, steps)) + '\n';
    }
    return text +
           (shown < steps
                ? "Ask again for the next hint.\n"
                : "That was the last. To see the solution: " +
                      workspace.command("solution " + chapter.exercise->name + " --spoil") + '\n');
}

}  // namespace kit2048
