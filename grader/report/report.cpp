#include "grader/report/report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "grader/report/json.hpp"
#include "grader/report/style.hpp"
#include "reference/text.hpp"

namespace kit2048 {
namespace {

std::string block(const std::string& title, const std::string& text) {
    return text.empty() ? "" : "  " + title + "\n" + indented(text, "    ");
}

std::string drawing(const Counterexample& example, bool colour) {
    std::string text = draw_as_text(example.pictures, colour);
    const bool shows_yours = !example.pictures.empty() && example.pictures.back().label == "yours";
    if (!shows_yours && !example.expected.empty()) {
        text += (text.empty() ? "" : "\n") + block("Right:", example.expected) +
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
        text += wrapped(finding, "  - ");
    }
    for (const std::string& warning : result.warnings) {
        text += wrapped("Warning: " + warning, "  ! ");
    }
    return text;
}

std::string law_lines(const Result& result, bool colour) {
    std::string text;
    for (const LawResult& law : result.laws) {
        text += (law.held ? styled("held  ", Style::good, colour) : styled("broken", Style::bad, colour)) + "  " + law.name + '\n';
    }
    return block("Laws:", text);
}

std::string score_line(const Result& result) {
    if (result.groups.size() < 2) {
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
    return styled((accepted ? "✓ " : "✗ ") + result.name, accepted ? Style::good : Style::bad, colour) +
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

double total_score(const std::vector<Marked>& parts) {
    double earned = 0;
    double possible = 0;
    for (const Marked& part : parts) {
        earned += part.result.score * part.points;
        possible += part.points;
    }
    return possible == 0 ? 0 : std::round(10'000 * earned / possible) / 10'000;
}

Verdict total_verdict(const std::vector<Marked>& parts) {
    std::vector<Verdict> verdicts;
    for (const Marked& part : parts) {
        if (part.result.verdict != Verdict::accepted) {
            verdicts.push_back(part.result.verdict);
        }
    }
    if (verdicts.empty()) {
        return Verdict::accepted;
    }
    const std::size_t missing = std::erase(verdicts, Verdict::missing);
    if (!verdicts.empty()) {
        return verdicts.front();
    }
    return missing == parts.size() ? Verdict::missing : Verdict::wrong_answer;
}

std::string gradescope_report(const std::vector<Marked>& parts) {
    Json tests = Json::array();
    double total = 0;
    for (const auto& [result, points] : parts) {
        const double score = std::round(100 * result.score * points) / 100;
        total += score;
        // Gradescope would otherwise render the output as HTML.
        tests.push_back({{"name", result.name},
                         {"name_format", "text"},
                         {"score", score},
                         {"max_score", points},
                         {"status", result.verdict == Verdict::accepted ? "passed" : "failed"},
                         {"output", text_report(result, false)},
                         {"output_format", "text"},
                         {"visibility", "visible"}});
    }
    return json_text({{"score", std::round(100 * total) / 100}, {"output_format", "text"}, {"tests", tests}});
}

}  // namespace kit2048
