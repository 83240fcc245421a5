#include "tutor/reading.hpp"

#include "reference/problems/answer.hpp"
#include "reference/problems/statement.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {

std::string chapter_markdown(const Chapter& chapter) {
    return read_file(chapter.lesson);
}

std::string figure_text(const Chapter& chapter, const std::string& image) {
    return read_file((chapter.lesson.parent_path() / image).replace_extension(".txt"));
}

Sentence task_markdown(const Problem& problem) {
    const StatementSentences statement = statement_sentences(problem);
    return say(
        "# {id}: {title}\n\n{rules}\n\n{task}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n\n"
        "## Sample input\n\n```\n{sample}```\n\n## Sample output\n\n```\n{answer}```",
        {{"id", problem.id},
         {"title", say(problem.title)},
         {"rules", statement.rules},
         {"task", statement.task},
         {"input", statement.input},
         {"output", statement.output},
         {"sample", input_text(problem, statement.sample)},
         {"answer", output_of(problem, statement.sample)}});
}

Sentence statement_markdown(const Problem& problem) {
    return say(
        "{task}\n\nRead standard input and print to standard output, in {language}. Then:\n\n"
        "```\nkit2048 grade FILE --problem {id}\n```\n",
        {{"task", task_markdown(problem)}, {"language", any_language()}, {"id", problem.id}});
}

}  // namespace kit2048
