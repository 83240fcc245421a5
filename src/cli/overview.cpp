#include "cli/overview.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "system/style.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

std::string stage_label(Stage stage, bool colour) {
    constexpr std::array labels{phrase("done"), phrase("current"), phrase("to do")};
    return styled(padded(in_words(say(labels.at(static_cast<int>(stage)))), 7),
                  stage == Stage::done ? Style::good : Style::strong,
                  colour && stage != Stage::to_do);
}

}  // namespace

std::string chapter_list(const Workspace& workspace, bool colour) {
    std::string text;
    for (const auto& [chapter, stage] : chapter_stages(workspace)) {
        text +=
            fmt::format("{}  {}  {}{}\n", stage_label(stage, colour), chapter->number,
                        padded(in_words(chapter->title), 22), workspace.file_of(*chapter).string());
    }
    return text;
}

std::string chapter_banner(const Workspace& workspace, const Chapter& chapter, bool colour) {
    std::string bar;
    for (const ChapterStage& each : chapter_stages(workspace)) {
        bar += each.stage == Stage::done ? '#' : '-';
    }
    const Sentence title =
        say("Chapter {number}: {title}", {{"number", chapter.number}, {"title", chapter.title}});
    const Sentence count = say("{done} of {total} done",
                               {{"done", std::ranges::count(bar, '#')}, {"total", bar.size()}});
    const Sentence read =
        say("Read: {command}",
            {{"command", workspace.command(fmt::format("read {}", chapter.number))}});
    const Sentence edit = say("Edit: {file}", {{"file", workspace.file_of(chapter).string()}});
    return fmt::format("{}    [{}] {}\n  {}\n  {}\n\n",
                       styled(in_words(title), Style::strong, colour), bar, in_words(count),
                       in_words(read), in_words(edit));
}

std::string hints_text(const Workspace& workspace, const Chapter& chapter, const Hints& hints) {
    std::string text;
    int step = 0;
    for (const Sentence& hint : hints.shown) {
        const Sentence label =
            say("Hint {step} of {total}:", {{"step", ++step}, {"total", hints.total}});
        text += wrapped(in_words(hint), in_words(label) + ' ') + '\n';
    }
    const std::string spoil = workspace.command("solution " + chapter.exercise->name + " --spoil");
    const Sentence next =
        hints.shown.size() < hints.total
            ? say("Ask again for the next hint.")
            : say("That was the last. To see the solution: {command}", {{"command", spoil}});
    return text + in_words(next) + '\n';
}

std::string after_pass(const Workspace& workspace, const Chapter& chapter) {
    const Sentence compare =
        say("Compare with ours: {command}",
            {{"command", workspace.command("solution " + chapter.exercise->name)}});
    return fmt::format(
        "\n  {}\n{}", in_words(compare),
        chapter.afterwards.empty() ? "" : wrapped(in_words(chapter.afterwards), "  "));
}

Sentence farewell(const Workspace& workspace) {
    return say(
        "All {count} chapters are done. Well played!\nA whole judge problem to try next: {command}",
        {{"count", course().chapters.size()}, {"command", workspace.command("read boj12094")}});
}

}  // namespace kit2048
