#include "classroom/class_page.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "report/html.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// A file stem has no ASCII signs but _ and -, so it needs no escaping in a link.
std::string link_to(const Row& row) {
    const std::string name = html_escaped(row.student) +
                             (row.id.empty() ? "" : " <small>" + html_escaped(row.id) + "</small>");
    return row.verdict ? fmt::format("<a href=\"feedback/{}.html\">{}</a>", row.file_stem, name)
                       : name;
}

std::string spread_of(const std::vector<Row>& rows) {
    constexpr std::array bands{"0–19%", "20–39%", "40–59%", "60–79%", "80–99%", "100%"};
    std::array<int, bands.size()> counts{};
    double sum = 0;
    int graded = 0;
    for (const Row& row : rows) {
        if (row.verdict) {
            ++counts.at(static_cast<int>(row.score * 5));
            ++graded;
            sum += row.score;
        }
    }
    std::string html = fmt::format(
        "<p>{}: {} accepted, mean score {:.0f}%.</p>\n<h2>Scores</h2>\n<table class=\"spread\">\n",
        counted(std::ssize(rows), "student"), counts.back(), 100 * sum / std::max(graded, 1));
    for (std::size_t band = bands.size(); band-- > 0;) {
        html += fmt::format(
            "<tr><th scope=\"row\">{}</th><td><span class=\"bar\" style=\"width: {}%\"></span> "
            "{}</td></tr>\n",
            bands.at(band), 85 * counts.at(band) / std::max(std::ranges::max(counts), 1),
            counts.at(band));
    }
    return html + "</table>\n";
}

std::string section_of(const Cluster& cluster, const std::vector<Row>& rows) {
    const Result& example = cluster.example;
    const std::string name = example.mistake.value_or(example.slip.value_or(""));
    std::string html = fmt::format("<section>\n<h3>{}: {}{} <small>{}</small></h3>\n",
                                   counted(std::ssize(cluster.rows), "student"),
                                   example.name.empty() ? "" : example.name + ", ",
                                   html_escaped(example.headline), name);
    if (example.counterexample && !example.slip) {
        html += html_of(*example.counterexample);
    }
    const std::string cause =
        example.mistake ? example.explanation : fmt::format("{}", fmt::join(example.findings, " "));
    const bool is_shared = name.empty() && cluster.rows.size() > 1 && !example.behaviour.empty();
    html += fmt::format(
        "<p>{}{}</p>\n",
        is_shared ? "No catalogued mistake fits, but they fail the same tests in the same way. "
                  : "",
        html_escaped(cause));
    std::vector<std::string> links;
    links.reserve(cluster.rows.size());
    for (const std::size_t row : cluster.rows) {
        links.push_back(link_to(rows[row]));
    }
    return html + fmt::format("<p>{}</p>\n</section>\n", fmt::join(links, ", "));
}

std::string clusters_of(const Summary& summary) {
    std::vector<const Cluster*> clusters;
    clusters.reserve(summary.clusters.size());
    for (const auto& [key, cluster] : summary.clusters) {
        clusters.push_back(&cluster);
    }
    std::ranges::stable_sort(clusters, std::greater(), [](const Cluster* cluster) {
        return std::pair(cluster->rows.size(), cluster->example.mistake.has_value());
    });
    std::string html = "<h2>What to teach again</h2>\n";
    for (const Cluster* cluster : clusters) {
        html += section_of(*cluster, summary.rows);
    }
    return clusters.empty() ? html + "<p>Nothing that was handed in failed.</p>\n" : html;
}

std::string table_of(const std::vector<Row>& rows) {
    std::string html =
        "<h2 id=\"all\">All students</h2>\n"
        "<p class=\"filter\"><label>Filter <input id=\"filter\" type=\"search\"></label> <output "
        "id=\"shown\"></output></p>\n"
        "<table id=\"students\">\n<thead><tr>";
    for (const char* heading : {"Student", "Verdict", "Score", "What happened"}) {
        html += fmt::format(R"(<th scope="col"><button type="button">{}</button></th>)", heading);
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const Row& row : rows) {
        html += fmt::format(
            "<tr><th scope=\"row\">{}{}</th><td class=\"{}\">{}</td><td>{}</td><td>{} "
            "<small>{}{}</small></td></tr>\n",
            link_to(row), row.late ? " <small>late</small>" : "",
            row.verdict == Verdict::accepted ? "good" : "bad",
            row.verdict ? replace_all(name_of(*row.verdict), "_", " ") : "",
            row.verdict ? fmt::format("{}%", static_cast<int>(100 * row.score + 0.001)) : "",
            html_escaped(row.remark), row.mistake, row.slip);
    }
    return html + "</tbody>\n</table>\n";
}

}  // namespace

std::string class_page(const Summary& summary) {
    const std::string shortcut =
        "<p class=\"filter\"><a href=\"#all\">Go to the table of all students</a></p>\n";
    return html_page(
        "Class report: " + summary.title,
        spread_of(summary.rows) + shortcut + clusters_of(summary) + table_of(summary.rows),
        read_file(data_folder() / "src/classroom/table.js"));
}

}  // namespace kit2048
