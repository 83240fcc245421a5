#include "report/html.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string preformatted(const std::string& title, const std::string& text) {
    return text.empty()
               ? ""
               : fmt::format(
                     "<figure><figcaption>{}</figcaption><pre tabindex=\"0\">\n{}</pre></figure>\n",
                     title, html_escaped(text));
}

std::string list_of(const std::vector<std::string>& items) {
    std::string html;
    for (const std::string& item : items) {
        html += "<li>" + html_escaped(item) + "</li>\n";
    }
    return html.empty() ? "" : "<ul>\n" + html + "</ul>\n";
}

std::string table_of(const Picture& picture) {
    std::string html =
        "<table class=\"board\"><caption>" + html_escaped(picture.label) + "</caption>\n";
    for (int row = 0; row < std::ssize(picture.rows); ++row) {
        html += "<tr>";
        for (int column = 0; column < std::ssize(picture.rows[row]); ++column) {
            const int cell = picture.rows[row][column];
            const std::string value = cell == 0 ? "·" : std::to_string(cell);
            html += picture.is_marked(row, column)
                        ? "<td class=\"wrong\">[" + value + "]</td>"
                        : fmt::format("<td{}>{}</td>", cell == 0 ? " class=\"gap\"" : "", value);
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

}  // namespace

std::string html_escaped(std::string_view text) {
    std::string html(text);
    for (const auto& [sign, entity] : {std::pair("&", "&amp;"),
                                       {"<", "&lt;"},
                                       {">", "&gt;"},
                                       {"\"", "&quot;"},
                                       {"'", "&#39;"}}) {
        html = replace_all(std::move(html), sign, entity);
    }
    return html;
}

std::string html_of(const std::vector<Picture>& pictures) {
    std::string html;
    for (const Picture& picture : pictures) {
        html += table_of(picture);
    }
    return html.empty() ? "" : "<div class=\"boards\">\n" + html + "</div>\n";
}

std::string html_of(const Counterexample& example) {
    std::string html = html_of(example.pictures);
    if (!example.draws_outputs() && !example.expected.empty()) {
        html += "<div class=\"boards\">\n" + preformatted("right", example.expected) +
                preformatted("yours",
                             example.actual.empty() ? "(nothing)" : excerpt(example.actual, 600)) +
                "</div>\n";
    }
    return html;
}

std::string html_of(const Result& result) {
    const auto& example = result.counterexample;
    std::string html = example ? html_of(*example) : "";
    if (example && !example->winning_moves.empty()) {
        html += "<p>One way to get there:</p>\n" + html_of(example->winning_moves);
    }
    html += preformatted("Details", result.details);
    html += result.explanation.empty() ? "" : "<p>" + html_escaped(result.explanation) + "</p>\n";

    std::vector<std::string> remarks = result.findings;
    for (const std::string& warning : result.warnings) {
        remarks.push_back("Warning: " + warning);
    }
    for (const LawResult& law : result.laws) {
        if (!law.held) {
            remarks.push_back("Broken law: " + law.name);
        }
    }
    html += list_of(remarks) + preformatted("Your code printed", result.prints) +
            preformatted("The input, to paste", example ? example->input : "");

    std::vector<std::string> groups;
    groups.reserve(result.groups.size());
    for (const Group& group : result.groups) {
        groups.push_back(fmt::format("{}: {} of {} passed", group.name, group.passed, group.total));
    }
    return groups.size() < 2 ? html
                             : html + "<p>The score, by groups of tests:</p>\n" + list_of(groups);
}

std::string html_page(const std::string& title, const std::string& body,
                      const std::string& script) {
    static const std::string style = read_file(data_folder() / "src/report/page.css");
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>
{1}</style>
</head>
<body>
<main>
<h1>{0}</h1>
{2}</main>
{3}</body>
</html>
)",
                       html_escaped(title), style, body,
                       script.empty() ? "" : "<script>\n" + script + "</script>\n");
}

}  // namespace kit2048
