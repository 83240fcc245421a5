#include "classroom/feedback_page.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "diagnose/file_list.hpp"
#include "report/html.hpp"
#include "report/score_sheet.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t most_shown_bytes = 100'000;

Sentence heading_of(const Student& student, const Assignment& assignment) {
    const std::vector<Argument> facts{
        {"title", title_of(assignment)}, {"student", student.name}, {"id", student.id}};
    return student.id.empty() ? say("2048, {title}: feedback for {student}", facts)
                              : say("2048, {title}: feedback for {student} ({id})", facts);
}

Sentence points_of(const Work& work) {
    if (!work.points) {
        return say("No points yet: your instructor must look at this hand-in first.");
    }
    const std::vector<Argument> facts{{"points", points_text(*work.points)},
                                      {"possible", points_text(work.automatic.possible)},
                                      {"automatic", points_text(work.automatic.earned)}};
    return work.by_hand.points ? say("{points} of {possible} points, set by your instructor. The "
                                     "tests gave {automatic}.",
                                     facts)
                               : say("{points} of {possible} points.", facts);
}

Sentence comment_on(const Work& work) {
    return work.by_hand.comment.empty()
               ? Sentence()
               : say("Your instructor says: {comment}", {{"comment", work.by_hand.comment}});
}

Sentence what_was_found(const Work& work) {
    if (std::ranges::none_of(work.parts, [](const Marked& part) {
            return part.result.verdict == Verdict::missing;
        })) {
        return {};
    }
    std::set<std::string> paths(work.submission.skipped.begin(), work.submission.skipped.end());
    for (const Source& source : work.submission.sources) {
        paths.insert(source.name);
    }
    for (const Entry& entry : work.student.entries) {
        if (!entry.is_folder) {
            paths.insert(entry.path_text());
        }
    }
    return paths.empty() ? say("No file was found under your name.")
                         : say("Found under your name: {files}.",
                               {{"files", file_list({paths.begin(), paths.end()})}});
}

Sentence next_step(const Result& result) {
    if (result.verdict == Verdict::accepted) {
        return say("Next: nothing needs fixing. Could you make it shorter, or faster?");
    }
    if (result.verdict == Verdict::missing) {
        return say("Next: hand in your own source code, once, or tell your instructor if you did.");
    }
    if (result.verdict == Verdict::compile_error) {
        return say("Next: fix the first error that the compiler names, and compile again.");
    }
    if (result.slip) {
        return say("Next: read only the input and print only the answer, as the statement has it.");
    }
    if (!result.locations.empty()) {
        return say("Next: start at the marked line, and follow the input above through it.");
    }
    if (result.verdict == Verdict::time_limit) {
        return say("Next: look for a loop that never ends, and then for work that is done twice.");
    }
    return result.counterexample
               ? say("Next: run your code on the input above, and print the board after each step.")
               : say("Next: run your code on the smallest board, and compare it with the rules.");
}

Fields listing_of(const Source& source, const Result& result) {
    const std::string text = excerpt(source.text, most_shown_bytes);
    Sections lines;
    for (const std::string_view line : lines_of(text)) {
        std::vector<Sentence> notes;
        for (const Location& location : result.locations) {
            if (location.line == std::ssize(lines) + 1 &&
                ("/" + source.name).ends_with("/" + location.file)) {
                notes.push_back(as_finding(location.note));
            }
        }
        lines.push_back({{"code", std::string(line)}, {"note", joined(notes)}});
    }
    return {{"file", source.name}, {"lines", lines}};
}

Sections listings_of(const Result& result, const Work& work, const Assignment& assignment) {
    Sections listings;
    std::size_t bytes = 0;
    for (const Source& source : sources_for(result, work, assignment)) {
        if (result.verdict != Verdict::missing) {
            listings.push_back(bytes < most_shown_bytes
                                   ? listing_of(source, result)
                                   : Fields{{"file", say("{file} is left out, for lack of room.",
                                                         {{"file", source.name}})}});
            bytes += source.text.size();
        }
    }
    return listings;
}

std::vector<Sentence> text_of(const Result& result) {
    std::vector<Sentence> lines{
        say("{name}: {headline}", {{"name", result.name}, {"headline", result.headline}}),
        result.details, result.explanation};
    std::ranges::transform(result.locations, std::back_inserter(lines), &Location::sentence);
    if (const auto& example = result.counterexample) {
        lines.push_back(say("Input:\n{input}\nCorrect:\n{expected}\nYours:\n{actual}",
                            {{"input", example->input},
                             {"expected", example->expected},
                             {"actual", example->actual}}));
    }
    const ScoreSheet sheet = score_sheet(result);
    for (const auto& more : {result.findings, result.warnings, sheet.groups}) {
        lines.insert(lines.end(), more.begin(), more.end());
    }
    lines.insert(lines.end(), {sheet.sum, next_step(result)});
    return lines;
}

}  // namespace

std::string feedback_page(const Work& work, const Assignment& assignment) {
    Sections sections;
    for (const auto& [result, points] : work.parts) {
        sections.push_back({{"is_accepted", result.verdict == Verdict::accepted},
                            {"name", result.name},
                            {"headline", result.headline},
                            {"result", Sections{fields_of(result)}},
                            {"next_step", next_step(result)},
                            {"listings", listings_of(result, work, assignment)}});
    }
    const Fields fields{{"points", points_of(work)},
                        {"comment", comment_on(work)},
                        {"arithmetic", list_of(work.automatic.arithmetic)},
                        {"found", what_was_found(work)},
                        {"parts", sections}};
    return html_page(heading_of(work.student, assignment),
                     html_from("classroom/feedback_page", fields));
}

std::string feedback_text(const Work& work, const Assignment& assignment) {
    std::vector<Sentence> paragraphs{heading_of(work.student, assignment), points_of(work),
                                     comment_on(work), joined(work.automatic.arithmetic, "\n"),
                                     what_was_found(work)};
    for (const Marked& part : work.parts) {
        paragraphs.push_back(joined(text_of(part.result), "\n"));
    }
    return in_words(joined(paragraphs, "\n\n")) + '\n';
}

Sentence title_of(const Assignment& assignment) {
    return assignment.problem != nullptr ? assignment.problem->id : say("the course");
}

}  // namespace kit2048
