#include "tutor/reading.hpp"

#include <fmt/core.h>

#include "reference/problems/answer.hpp"
#include "reference/problems/statement.hpp"
#include "reference/problems/write.hpp"
#include "report/markdown.hpp"

namespace kit2048 {

std::string chapter_text(const Chapter& chapter, bool colour) {
    // Beside each figure lies the same figure as text.
    const auto draw = [&](const std::string& image) {
        return read_file((chapter.lesson.parent_path() / image).replace_extension(".txt"));
    };
    return markdown_as_text(read_file(chapter.lesson), draw, colour);
}

std::string statement_text(const Problem& problem, bool colour) {
    const Statement statement = statement_of(problem);
    return markdown_as_text(
        fmt::format(
            "# {}: {}\n\n{}\n\n{}\n\n## Input\n\n{}\n\n## Output\n\n{}\n\n"
            "## Sample input\n\n```\n{}```\n\n## Sample output\n\n```\n{}```\n\n"
            "Read standard input and print to standard output, in C++, C, Java or Python. Then:\n\n"
            "```\nkit2048 grade FILE --problem {}\n```\n",
            problem.id, problem.title, statement.rules, statement.task, statement.input,
            statement.output, input_text(problem, statement.sample),
            output_of(problem, statement.sample), problem.id),
        {}, colour);
}

}  // namespace kit2048
