#include "tutor/hints.hpp"

#include <algorithm>

#include "tutor/progress.hpp"

namespace kit2048 {

Hints next_hints(const Workspace& workspace, const Chapter& chapter, const Result& latest) {
    std::vector<Sentence> hints = chapter.hints;
    if (latest.mistake) {
        hints.front() = joined({say("In your code, {headline}.", {{"headline", latest.headline}}),
                                course().hint_for_mistake.at(*latest.mistake)});
    } else if (latest.counterexample && is_edited(workspace, chapter)) {
        hints.front() = chapter.hint_once_started;
    }
    const int steps = static_cast<int>(hints.size());
    int shown = 0;
    update_standing(workspace, chapter, [&](Standing& standing) {
        shown = standing.hints = std::clamp(standing.hints, 0, steps - 1) + 1;
    });
    return {{hints.begin(), hints.begin() + shown}, hints.size()};
}

}  // namespace kit2048
