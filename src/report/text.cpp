#include "report/text.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/drawing.hpp"
#include "report/fitting.hpp"
#include "report/score_sheet.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

std::string block(const Sentence& title, const std::string& text) {
    return text.empty() ? "" : "  " + in_words(title) + "\n" + indented(text, "    ");
}

std::string paragraph(const Sentence& sentence, const std::string& prefix) {
    return sentence.empty() ? "" : wrapped(in_words(sentence), prefix);
}

std::string drawing(const Counterexample& example, bool colour) {
    std::string text = draw_as_text(example.pictures, colour);
    if (!example.draws_outputs && !example.expected.empty()) {
        text += (text.empty() ? "" : "\n") + block(say("Correct:"), example.expected) +
                block(say("Yours:"),
                      example.actual.empty() ? in_words(say("(nothing)")) : example.actual);
    }
    return text;
}

std::string case_of(const Result& result, bool colour) {
    const std::string boards = result.counterexample ? drawing(*result.counterexample, colour) : "";
    return boards.empty() || result.locations.empty()
               ? boards
               : paragraph(say("A small input on which its answer is wrong:"), "  ") + '\n' +
                     boards;
}

std::string winning_moves_of(const Result& result, bool colour) {
    const auto& example = result.counterexample;
    return example && !example->winning_moves.empty()
               ? paragraph(say("One way to get there:"), "  ") +
                     draw_as_text(example->winning_moves, colour)
               : "";
}

std::string scene_of(const Result& result, bool colour) {
    const Scene& scene = result.scene;
    return scene.pictures.empty()
               ? ""
               : paragraph(scene.caption, "  ") + '\n' + draw_as_text(scene.pictures, colour);
}

std::string places_of(const Result& result) {
    std::string text;
    for (const Location& location : result.locations) {
        text += paragraph(location.sentence(), "  ") +
                wrapped(location.code, fmt::format("  {:5} | ", location.line));
    }
    return text;
}

// A slip's advice comes before the output that it is about.
Sentence advice_on(const Result& result) {
    return result.slip && !result.findings.empty() ? result.findings.front() : Sentence();
}

std::string remarks(const Result& result) {
    std::string text = paragraph(result.explanation, "  ");
    for (const Sentence& finding :
         std::span(result.findings).subspan(advice_on(result).empty() ? 0 : 1)) {
        const bool is_said_above = in_words(finding) == in_words(as_finding(result.headline));
        text += is_said_above ? "" : paragraph(finding, "  - ");
    }
    for (const Sentence& warning : result.warnings) {
        text += paragraph(say("Warning: {warning}", {{"warning", warning}}), "  ! ");
    }
    return text;
}

std::string law_lines(const Result& result, bool colour) {
    std::string text;
    for (const LawResult& law : result.laws) {
        text += (law.held ? styled(padded(in_words(say("held")), 6), Style::good, colour)
                          : styled(padded(in_words(say("broken")), 6), Style::bad, colour)) +
                "  " + in_words(law.name) + '\n';
    }
    return block(say("Laws:"), text);
}

std::string score_lines(const Result& result) {
    const ScoreSheet sheet = score_sheet(result);
    std::string text = paragraph(sheet.rule, "  ");
    // Where all passed, the sum says as much as the list.
    for (const Sentence& line : sheet.groups) {
        text += result.verdict == Verdict::accepted ? "" : paragraph(line, "    ");
    }
    const bool is_repeatable = result.verdict != Verdict::accepted && !result.repeat.empty();
    const Sentence repeat = say("Repeat: {command}", {{"command", result.repeat}});
    return text + paragraph(sheet.sum, "  ") +
           (is_repeatable ? "  " + in_words(repeat) + '\n' : "");
}

// On a terminal a long message is wrapped. Code and tables, known by their spacing, are left alone.
std::string details_of(const Result& result) {
    const std::string details = in_words(result.details);
    std::string text;
    for (const std::string_view line : lines_of(details)) {
        const bool is_prose = !line.empty() && line.find("  ") == std::string_view::npos;
        text += is_prose && screen_rows() ? wrapped(line, "    ")
                                          : indented(std::string(line) + '\n', "    ");
    }
    return text;
}

std::vector<Passage> passages_of(const Result& result, bool colour) {
    const auto& example = result.counterexample;
    const bool is_located = !result.locations.empty();
    return {
        {paragraph(advice_on(result), "  "), Need::cause},
        {scene_of(result, colour), Need::cause},
        {places_of(result), Need::place},
        {is_located ? remarks(result) : "", Need::remark},
        {case_of(result, colour), Need::failing_case},
        {winning_moves_of(result, colour), Need::extra},
        {details_of(result), example ? Need::detail : Need::failing_case},
        {is_located ? "" : remarks(result), Need::remark},
        {law_lines(result, colour), Need::extra},
        {block(say("Your code printed:"), result.prints), Need::detail},
        {block(say("It printed to standard error:"), result.error_prints), Need::detail},
        {block(say("The input, to paste:"), example ? example->input : ""), Need::extra},
        {score_lines(result), Need::extra},
    };
}

// In a file or a pipe it stays one line, for scripts.
std::string opening_of(const Result& result, bool colour) {
    const std::string line = summary_line(result, colour);
    return screen_rows() ? wrapped(line, "") : line;
}

}  // namespace

std::string summary_line(const Result& result, bool colour) {
    const bool accepted = result.verdict == Verdict::accepted;
    return styled((accepted ? "✓ " : "✗ ") + result.name, accepted ? Style::good : Style::bad,
                  colour) +
           ": " + in_words(result.headline) + '\n';
}

std::string text_report(const Result& result, bool colour) {
    return opening_of(result, colour) + one_after_another(passages_of(result, colour));
}

std::string fitted_report(const Result& result, bool colour, int rows) {
    const std::string opening = opening_of(result, colour);
    return opening +
           one_after_another(fitted(passages_of(result, colour), rows - rows_of(opening)));
}

std::string text_report(const std::vector<Marked>& parts, bool colour) {
    if (parts.size() == 1) {
        return text_report(parts.front().result, colour);
    }
    std::string text;
    for (const auto& [result, points] : parts) {
        text += in_words(say("{earned} of {points}",
                             {{"earned", fmt::format("{:5.1f}", result.score * points)},
                              {"points", fmt::format("{:<3g}", points)}})) +
                ' ' + summary_line(result, colour);
        text += result.verdict == Verdict::missing ? remarks(result) : "";
    }
    const Result total = overall(parts);
    return text + '\n' +
           paragraph(
               say("{headline}. Score {score}.",
                   {{"headline", total.headline}, {"score", fmt::format("{:.2f}", total.score)}}),
               "") +
           paragraph(course_sum(parts), "");
}

}  // namespace kit2048
