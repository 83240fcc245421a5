#include "report/text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

std::string block(const std::string& title, const std::string& text) {
    return text.empty() ? "" : "  " + title + "\n" + indented(text, "    ");
}

std::string drawing(const Counterexample& example, bool colour) {
    std::string text = draw_as_text(example.pictures, colour);
    if (!example.draws_outputs() && !example.expected.empty()) {
        text +=
            (text.empty() ? "" : "\n") + block("Right:", example.expected) +
            block("Yours:", example.actual.empty() ? "(nothing)" : excerpt(example.actual, 600));
    }
    if (!example.winning_moves.empty()) {
        text += "\n  One way to get there:\n" + draw_as_text(example.winning_moves, colour);
    }
    return text;
}

std::string remarks(const Result& result) {
    std::string text = result.explanation.empty() ? "" : wrapped(result.explanation, "  ");
    for (const std::string& finding : result.findings) {
        text += finding == result.headline + "." ? "" : wrapped(finding, "  - ");
    }
    for (const std::string& warning : result.warnings) {
        text += wrapped("Warning: " + warning, "  ! ");
    }
    return text;
}

std::string law_lines(const Result& result, bool colour) {
    std::string text;
    for (const LawResult& law : result.laws) {
        text += (law.held ? styled("held  ", Style::good, colour)
                          : styled("broken", Style::bad, colour)) +
                "  " + law.name + '\n';
    }
    return block("Laws:", text);
}

std::string score_line(const Result& result) {
    if (result.groups.size() < 2 || result.verdict == Verdict::accepted) {
        return "";
    }
    std::string text = fmt::format("Score {:.2f}:", result.score);
    for (const Group& group : result.groups) {
        text += fmt::format(" {} {}/{},", group.name, group.passed, group.total);
    }
    text.back() = '.';
    return wrapped(text, "  ");
}

}  // namespace

std::string summary_line(const Result& result, bool colour) {
    const bool accepted = result.verdict == Verdict::accepted;
    return styled((accepted ? "✓ " : "✗ ") + result.name, accepted ? Style::good : Style::bad,
                  colour) +
           ": " + result.headline + '\n';
}

std::string text_report(const Result& result, bool colour) {
    const auto& example = result.counterexample;
    const bool is_repeatable = result.verdict != Verdict::accepted && !result.repeat.empty();
    std::string text = summary_line(result, colour);
    for (const std::string& section : {
             example ? drawing(*example, colour) : "",
             indented(result.details, "    "),
             remarks(result),
             law_lines(result, colour),
             block("Your code printed:", result.prints),
             block("The input, to paste:", example ? example->input : ""),
             score_line(result) + (is_repeatable ? "  Repeat: " + result.repeat + '\n' : ""),
         }) {
        text += section.empty() ? "" : '\n' + section;
    }
    return text;
}

std::string text_report(const std::vector<Marked>& parts, bool colour) {
    if (parts.size() == 1) {
        return text_report(parts.front().result, colour);
    }
    std::string text;
    for (const auto& [result, points] : parts) {
        text += fmt::format("{:5.1f} of {:<3g} {}", result.score * points, points,
                            summary_line(result, colour));
        text += result.verdict == Verdict::missing ? remarks(result) : "";
    }
    const Result total = overall(parts);
    return text + fmt::format("\n{}. Score {:.2f}.\n", total.headline, total.score);
}

}  // namespace kit2048
