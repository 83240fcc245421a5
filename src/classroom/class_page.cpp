#include "classroom/class_page.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "report/html.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// In the order of Verdict.
constexpr std::array verdict_words{phrase("accepted"),      phrase("wrong answer"),
                                   phrase("time limit"),    phrase("memory limit"),
                                   phrase("output limit"),  phrase("runtime error"),
                                   phrase("compile error"), phrase("missing")};
static_assert(verdict_words.size() == verdict_names.size());

// For {{>classroom/student_link}}, and `more` beside it. A file stem has no ASCII signs but _ and
// -, so it needs no encoding in a link.
Fields link_to(const Row& row, Fields more) {
    more.insert(more.end(),
                {{"student", row.student}, {"id", row.id}, {"file_stem", row.file_stem}});
    return more;
}

Fields spread_of(const std::vector<Row>& rows) {
    constexpr std::array names{"0–19%", "20–39%", "40–59%", "60–79%", "80–99%", "100%"};
    std::array<int, names.size()> counts{};
    double sum = 0;
    int graded = 0;
    for (const Row& row : rows) {
        if (row.verdict) {
            ++counts.at(static_cast<int>(row.score * 5));
            ++graded;
            sum += row.score;
        }
    }
    Sections bands;
    for (std::size_t band = names.size(); band-- > 0;) {
        bands.push_back({{"band", std::string(names.at(band))},
                         {"width", 85 * counts.at(band) / std::max(std::ranges::max(counts), 1)},
                         {"count", counts.at(band)}});
    }
    const Sentence totals =
        say_counted(std::ssize(rows), "{count} student: {accepted} accepted, mean score {mean}%.",
                    "{count} students: {accepted} accepted, mean score {mean}%.",
                    {{"accepted", counts.back()},
                     {"mean", fmt::format("{:.0f}", 100 * sum / std::max(graded, 1))}});
    return {{"totals", totals}, {"heading", say("Scores")}, {"bands", bands}};
}

Sentence heading_of(const Cluster& cluster) {
    const std::vector<Argument> arguments{{"exercise", cluster.example.name},
                                          {"headline", cluster.example.headline}};
    return cluster.example.name.empty()
               ? say_counted(std::ssize(cluster.rows), "{count} student: {headline}",
                             "{count} students: {headline}", arguments)
               : say_counted(std::ssize(cluster.rows), "{count} student: {exercise}, {headline}",
                             "{count} students: {exercise}, {headline}", arguments);
}

Fields section_of(const Cluster& cluster, const std::vector<Row>& rows) {
    const Result& example = cluster.example;
    const std::string fault = example.mistake.value_or(example.slip.value_or(""));
    const bool are_alike = fault.empty() && cluster.rows.size() > 1 && !example.behaviour.empty();
    const Sentence likeness =
        say("No catalogued mistake fits, but they fail the same tests in the same way.");
    const Sentence findings = joined({example.findings.begin(), example.findings.end()});
    Sections members;
    for (const std::size_t row : cluster.rows) {
        members.push_back(link_to(rows[row], {{"is_first", members.empty()}}));
    }
    return {{"heading", heading_of(cluster)},
            {"fault", fault},
            {"counterexample", example.counterexample && !example.slip
                                   ? Sections{fields_of(*example.counterexample)}
                                   : Sections()},
            {"likeness", are_alike ? likeness : Sentence()},
            {"cause", example.mistake ? example.explanation : findings},
            {"members", members}};
}

Fields lessons_of(const Summary& summary) {
    std::vector<const Cluster*> clusters;
    clusters.reserve(summary.clusters.size());
    for (const auto& [key, cluster] : summary.clusters) {
        clusters.push_back(&cluster);
    }
    std::ranges::stable_sort(clusters, std::greater(), [](const Cluster* cluster) {
        return std::pair(cluster->rows.size(), cluster->example.mistake.has_value());
    });
    Sections sections;
    for (const Cluster* cluster : clusters) {
        sections.push_back(section_of(*cluster, summary.rows));
    }
    return {{"heading", say("What to teach again")},
            {"clusters", sections},
            {"no_clusters", say("Nothing that was handed in failed.")}};
}

Fields table_of(const std::vector<Row>& rows) {
    Sections columns;
    for (const Sentence& heading :
         {say("Student"), say("Verdict"), say("Score"), say("What happened")}) {
        columns.push_back({{"heading", heading}});
    }
    Sections lines;
    for (const Row& row : rows) {
        const Sentence verdict =
            row.verdict ? say(verdict_words.at(static_cast<int>(*row.verdict))) : Sentence();
        lines.push_back(link_to(row, {{"is_late", row.late},
                                      {"is_accepted", row.verdict == Verdict::accepted},
                                      {"verdict", verdict},
                                      {"score", static_cast<int>(100 * row.score + 0.001)},
                                      {"remark", row.remark},
                                      {"mistake", row.mistake},
                                      {"slip", row.slip}}));
    }
    return {{"heading", say("All students")},
            {"filter", say("Filter")},
            {"late", say("late")},
            {"columns", columns},
            {"rows", lines}};
}

}  // namespace

std::string class_page(const Summary& summary) {
    const Fields fields{{"spread", Sections{spread_of(summary.rows)}},
                        {"shortcut", say("Go to the table of all students")},
                        {"lessons", Sections{lessons_of(summary)}},
                        {"table", Sections{table_of(summary.rows)}}};
    return html_page(say("Class report: {title}", {{"title", summary.title}}),
                     html_from("classroom/class_page", fields),
                     read_file(data_folder() / "src/classroom/table.js"));
}

}  // namespace kit2048
