#include "cli/overview.hpp"

#include <fmt/core.h>

#include "system/style.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {

std::string chapter_list(const Workspace& workspace, bool colour) {
    const Chapter* const current = current_chapter(workspace);
    const Progress progress = load_progress(workspace);
    std::string text;
    for (const Chapter& chapter : course().chapters) {
        const bool finished = is_finished(workspace, progress, chapter);
        const std::string state = finished              ? styled("done   ", Style::good, colour)
                                  : &chapter == current ? styled("current", Style::strong, colour)
                                                        : "to do  ";
        text += fmt::format("{}  {}  {:22}{}\n", state, chapter.number, chapter.title,
                            workspace.file_of(chapter).string());
    }
    return text;
}

std::string chapter_banner(const Workspace& workspace, const Chapter& chapter, bool colour) {
    const Progress progress = load_progress(workspace);
    std::string bar;
    int finished = 0;
    for (const Chapter& each : course().chapters) {
        const bool is_done = is_finished(workspace, progress, each);
        finished += is_done ? 1 : 0;
        bar += is_done ? '#' : '-';
    }
    return fmt::format(
        "{}    [{}] {} of {} done\n  Read: {}\n  Edit: {}\n\n",
        styled(fmt::format("Chapter {}: {}", chapter.number, chapter.title), Style::strong, colour),
        bar, finished, bar.size(), workspace.command(fmt::format("read {}", chapter.number)),
        workspace.file_of(chapter).string());
}

std::string after_pass(const Workspace& workspace, const Chapter& chapter) {
    return "\n  Compare with ours: " + workspace.command("solution " + chapter.exercise->name) +
           '\n' + (chapter.afterwards.empty() ? "" : wrapped(chapter.afterwards, "  "));
}

std::string farewell(const Workspace& workspace) {
    return fmt::format(
        "All {} chapters are done. Well played!\nA whole judge problem to try next: {}\n",
        course().chapters.size(), workspace.command("read boj12094"));
}

}  // namespace kit2048
