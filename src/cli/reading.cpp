#include "cli/reading.hpp"

#include "report/markdown.hpp"
#include "tutor/reading.hpp"

namespace kit2048 {

std::string chapter_text(const Chapter& chapter, bool colour) {
    const auto draw = [&](const std::string& image) { return figure_text(chapter, image); };
    return markdown_as_text(chapter_markdown(chapter), draw, colour);
}

std::string statement_text(const Problem& problem, bool colour) {
    return markdown_as_text(in_words(statement_markdown(problem)), {}, colour);
}

}  // namespace kit2048
