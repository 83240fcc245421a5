#include "export/domjudge.hpp"

#include <fmt/core.h>

#include "export/kattis.hpp"
#include "languages/language.hpp"
#include "report/html.hpp"
#include "report/markdown_html.hpp"

namespace kit2048 {

std::vector<PackedFile> domjudge_package(const Problem& problem, const Sentence& statement,
                                         const GradeOptions& options) {
    const std::string markdown = in_words(statement);
    const std::string below_title = markdown.substr(markdown.find('\n'));
    const double seconds = options.milliseconds.value_or(cpp_language().milliseconds) / 1000.0;
    std::vector<PackedFile> files = kattis_package(problem, options.seed, options.memory_mb);
    files.push_back({"problem.html", html_page(title_of(problem), markdown_as_html(below_title))});
    files.push_back({"domjudge-problem.ini", fmt::format("timelimit = {:g}\n", seconds)});
    return files;
}

}  // namespace kit2048
