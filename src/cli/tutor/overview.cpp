#include "cli/tutor/overview.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "system/style.hpp"
#include "tutor/progress.hpp"

namespace kit2048 {
namespace {

std::string stage_label(Stage stage, bool colour) {
    constexpr std::array labels{phrase("done"), phrase("current"), phrase("to do"),
                                phrase("skipped")};
    return styled(padded(in_words(say(labels.at(static_cast<int>(stage)))), 7),
                  stage == Stage::done ? Style::good : Style::strong,
                  colour && (stage == Stage::done || stage == Stage::current));
}

// Chapters and programs are counted apart.
std::string progress_of(const Workspace& workspace, const CourseStep& step) {
    std::string bar;
    for (const StepStage& each : step_stages(workspace)) {
        if (each.step->is_program() == step.is_program()) {
            bar += each.stage == Stage::done ? '#' : '-';
        }
    }
    const Sentence count = say("{done} of {total} done",
                               {{"done", std::ranges::count(bar, '#')}, {"total", bar.size()}});
    return fmt::format("[{}] {}", bar, in_words(count));
}

// Empty unless the step is the program that a chapter without an exercise leads to.
std::string chapter_to_read(const Workspace& workspace, const CourseStep& step) {
    if (!step.is_program() || !step.opens_chapter) {
        return "";
    }
    const std::string command = workspace.command("read " + std::to_string(step.number));
    return fmt::format("  {}\n", in_words(say("First read chapter {number}: {command}",
                                              {{"number", step.number}, {"command", command}})));
}

// On a line of its own, and never broken, so that it can be pasted.
std::string command_line(const Workspace& workspace, const Sentence& purpose,
                         const std::string& words) {
    return wrapped(in_words(purpose), "") + "  " + workspace.command(words) + '\n';
}

}  // namespace

std::string step_list(const Workspace& workspace, bool colour) {
    const std::size_t title_width = page_width() < 80 ? 20 : 36;
    std::string text;
    for (const auto& [step, stage, has_changed] : step_stages(workspace)) {
        if (step->is_program() && step->opens_chapter) {
            text += fmt::format("{:7}  {}  {}\n", "", step->number,
                                in_words(find_chapter(step->name).title));
        }
        text += fmt::format("{}  {}  {}  {}\n", stage_label(stage, colour),
                            step->is_program() ? "+" : std::to_string(step->number),
                            padded(in_words(step->title), title_width),
                            workspace.file_of(*step).filename().string());
    }
    const fs::path folder = workspace.file_of(*steps().front()).parent_path();
    return fmt::format("{}\n{}\n", text,
                       in_words(say("The files are in {folder}", {{"folder", folder.string()}})));
}

std::string step_banner(const Workspace& workspace, const CourseStep& step, bool colour) {
    const std::vector<Argument> names{{"number", step.number}, {"title", step.title}};
    const Sentence title = step.is_program() ? say("Whole program: {title}", names)
                                             : say("Chapter {number}: {title}", names);
    const std::string text = step.is_program() ? step.name : std::to_string(step.number);
    const Sentence read = say("Read: {command}", {{"command", workspace.command("read " + text)}});
    const Sentence edit = say("Edit: {file}", {{"file", workspace.file_of(step).string()}});
    return fmt::format("{}{}\n{}  {}\n  {}\n\n", styled(in_words(title), Style::strong, colour),
                       workspace.own_file ? "" : "    " + progress_of(workspace, step),
                       chapter_to_read(workspace, step), in_words(read), in_words(edit));
}

std::string hint_text(const Hint& hint) {
    const Sentence label = hint.number == 0 ? say("Hint:")
                                            : say("Hint {step} of {total}:",
                                                  {{"step", hint.number}, {"total", hint.total}});
    return hint.text.empty() ? ""
                             : wrapped(in_words(hint.text), in_words(label) + ' ') +
                                   indented(hint.change, "    ");
}

std::string after_hint(const Workspace& workspace, const CourseStep& step, const Hint& hint) {
    const std::string spoil = "solution " + step.name + " --spoil";
    if (hint.text.empty()) {
        return workspace.own_file
                   ? wrapped(in_words(say("No hint is left.")), "")
                   : command_line(workspace, say("No hint is left. To read them again:"),
                                  "hint " + step.name + " --again") +
                         command_line(workspace, say("To see the solution:"), spoil);
    }
    if (hint.number == 0) {
        return "";
    }
    return hint.number < hint.total
               ? wrapped(in_words(say("Ask again for the next hint.")), "")
               : command_line(workspace, say("That was the last. To see the solution:"), spoil);
}

std::string after_pass(const Workspace& workspace, const CourseStep& step) {
    if (workspace.own_file) {
        return "";
    }
    const std::string compare =
        command_line(workspace, say("Compare with ours:"), "solution " + step.name);
    const Sentence afterwards = worded(step.afterwards, *workspace.track);
    return fmt::format("\n{}{}", compare,
                       afterwards.empty() ? "" : wrapped(in_words(afterwards), ""));
}

std::string farewell(const Workspace& workspace) {
    const std::vector<StepStage> stages = step_stages(workspace);
    const auto skipped = std::ranges::find(stages, Stage::skipped, &StepStage::stage);
    const std::vector<Argument> counts{{"chapters", course().chapters.size()},
                                       {"programs", course().programs.size()}};
    if (skipped != stages.end()) {
        return command_line(
            workspace,
            say("All {chapters} chapters are done. To go back to a program that you skipped:",
                counts),
            "learn " + skipped->step->name);
    }
    return wrapped(
        in_words(say("All {chapters} chapters are done, and all {programs} programs. Well played!",
                     counts)),
        "");
}

}  // namespace kit2048
