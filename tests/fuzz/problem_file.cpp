// A file is refused with its name, or is a problem whose own inputs and outputs it can read back.
#include "reference/problems/problem_file.hpp"

#include <sstream>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"
#include "generator/generate.hpp"
#include "judge/output.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/read.hpp"
#include "reference/problems/sample.hpp"
#include "reference/problems/statement.hpp"
#include "reference/problems/validate.hpp"
#include "reference/problems/write.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    Problem problem;
    try {
        problem = parse_problem(decode_text(bytes), "own.toml").problem;
    } catch (const InputError& error) {
        require(std::string(error.what()).starts_with("own.toml") &&
                printable(error.what()) == error.what());
        return;
    }
    require(problem_text(parse_problem(problem_text(problem), "again.toml").problem) ==
            problem_text(problem));
    require(!in_words(statement_of(problem, std::identity()).output).empty());
    for (const Input& input :
         {sample_of(problem), generate_input(problem, {.family = "sparse", .cases = 1}, 1, 0)}) {
        const std::string text = input_text(problem, input);
        std::istringstream strict(text);
        require(is_legal(problem, input) && !violation_in(problem, strict));
        require(read_input(problem, text, "input") == input);
        if (problem.search.value_or(0) <= 3) {
            const std::vector<Answer> answers = correct_answers(problem, input);
            require(read_answers(problem, input, output_text(problem, input, answers),
                                 Reading::exact) == answers);
        }
    }
}
