#include "grading/own_problem.hpp"

#include <mutex>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "grading/own_solution.hpp"
#include "languages/foreign.hpp"
#include "languages/language.hpp"
#include "reference/problems/problem_file.hpp"

namespace kit2048 {
namespace {

constexpr std::size_t largest_problem_bytes = 1 << 20;

// Gives any error the line that names the file.
void read_beside(const fs::path& file, const NamedPath& named,
                 const std::function<void(const fs::path&)>& read) {
    try {
        read((file.parent_path() / named.path).lexically_normal());
    } catch (const InputError& error) {
        throw InputError(say("{file}, line {line}: {cause}", {{"file", printable(file.string())},
                                                              {"line", named.line},
                                                              {"cause", error.sentence()}}));
    }
}

Problem read_problem(const fs::path& file, const SolutionOptions& options) {
    const ProblemFile parsed =
        parse_problem(decode_text(read_file(file, largest_problem_bytes)), file.string());
    Problem problem = parsed.problem;
    problem.path = file.string();
    problem.version = fingerprint(problem_text(problem));
    if (parsed.statement) {
        read_beside(file, *parsed.statement, [&](const fs::path& path) {
            problem.statement_path = path.string();
            problem.statement = printable(decode_text(read_file(path, largest_problem_bytes)));
            if (split(problem.statement).empty()) {
                throw InputError(say("{file} is empty", {{"file", path.string()}}));
            }
        });
    }
    if (parsed.solution) {
        read_beside(file, *parsed.solution, [&](const fs::path& path) {
            const Source source = read_source(path);
            if (language_of(source) == nullptr) {
                throw InputError(why_foreign(source).value_or(
                    say("{file} is not {language} source, by its name or its text",
                        {{"file", source.name}, {"language", any_language()}})));
            }
            problem.solution_path = path.string();
            problem.version = fingerprint(problem.version + source.text);
            problem.solution = answers_by(source, problem, options);
        });
    }
    return problem;
}

}  // namespace

GradeOptions sandboxed_options() {
    return {is_sandbox(best_isolation()) ? best_isolation() : Isolation::refused};
}

bool names_a_problem_file(const std::string& word) {
    return lower_case(word).ends_with(".toml");
}

const Problem& named_problem(const std::string& word, const SolutionOptions& options,
                             const fs::path& folder) {
    if (!names_a_problem_file(word)) {
        std::error_code error;
        if (fs::is_regular_file(folder / word, error) &&
            word.find_first_of("./") != std::string::npos) {
            throw InputError(say("the name of a problem's file must end in .toml, unlike {file}",
                                 {{"file", printable(word)}}));
        }
        return find_problem(word);
    }
    static std::mutex mutex;
    static std::map<fs::path, Problem> known;
    const std::scoped_lock lock(mutex);
    const fs::path file = (folder / word).lexically_normal();
    const fs::path key = fs::absolute(file).lexically_normal();
    const auto found = known.find(key);
    return found != known.end() ? found->second
                                : known.emplace(key, read_problem(file, options)).first->second;
}

std::vector<fs::path> files_of(const Problem& problem) {
    std::vector<fs::path> files{problem.path, problem.statement_path, problem.solution_path};
    std::erase(files, fs::path());
    return files;
}

}  // namespace kit2048
