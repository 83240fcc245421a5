#include "cli/tutor/screen.hpp"

#include "cli/tutor/overview.hpp"
#include "report/text.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

Result shortened(Result result) {
    if (result.verdict != Verdict::accepted) {
        result.laws.clear();
    }
    if (result.counterexample && !result.counterexample->pictures.empty()) {
        result.counterexample->input.clear();
    }
    result.groups.clear();
    return result;
}

std::vector<Sentence> keys_for(const Workspace& workspace, const CourseStep& step,
                               const Result& result, bool has_more) {
    const bool passed = result.verdict == Verdict::accepted;
    const bool in_course = !workspace.own_file;
    const auto when = [](bool applies, const Sentence& key) { return applies ? key : Sentence(); };
    return {when(passed && in_course, say("n next")),
            when(!passed, say("h hint")),
            when(has_more, say("m more")),
            when(!passed && in_course && step.is_program(), say("s skip")),
            say("x run"),
            say("r read"),
            when(in_course, say("l list")),
            say("q quit")};
}

}  // namespace

std::string short_report(const Result& result, bool colour) {
    if (!result.not_attempted) {
        return text_report(shortened(result), colour);
    }
    return wrapped(in_words(say("Your task: {task}", {{"task", result.explanation}})), "") + '\n' +
           wrapped(in_words(say("Save the file to have it checked.")), "");
}

std::string key_line(const std::vector<Sentence>& keys, bool colour) {
    return '\n' + styled(in_words(joined(keys, " · ")), Style::faint, colour) + '\n';
}

std::string step_screen(const Workspace& workspace, const CourseStep& step, const Result& result,
                        const std::string& note, bool colour) {
    const auto keys = [&](bool has_more) {
        return key_line(keys_for(workspace, step, result, has_more), colour);
    };
    std::string top = step_banner(workspace, step, colour);
    const std::string bottom =
        (result.verdict == Verdict::accepted ? after_pass(workspace, step) : "") +
        (note.empty() ? "" : '\n' + note);
    const std::string whole = short_report(result, colour);
    const std::optional<int> height = screen_rows();
    // The cursor takes a row.
    const auto room = [&] { return height.value() - 1 - rows_of(top + bottom + keys(true)); };
    if (!height || result.not_attempted || rows_of(whole) <= room()) {
        return top + whole + bottom + keys(false);
    }
    top.erase(top.find('\n') + 1);  // The title alone, to make room.
    const std::string report = fitted_report(shortened(result), colour, room());
    return top + report + bottom + keys(report != whole);
}

}  // namespace kit2048
