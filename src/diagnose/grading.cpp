#include "diagnose/grading.hpp"

#include <algorithm>
#include <future>
#include <sstream>

#include "base/input_error.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/exercise_failure.hpp"
#include "diagnose/file_list.hpp"
#include "diagnose/program_failure.hpp"
#include "languages/foreign.hpp"
#include "languages/project.hpp"
#include "languages/proof.hpp"
#include "reference/problems/read.hpp"

namespace kit2048 {
namespace {

// A wrong answer shows that the tools work. Any other failure may be theirs.
bool needs_proof(const Grade& grade) {
    return grade.verdict != Verdict::accepted && grade.verdict != Verdict::wrong_answer;
}

// The user may choose limits that nothing can meet, and that is no failure of the kit's.
Conditions conditions_of_proof(const GradeOptions& options) {
    const int memory_mb = std::max(options.memory_mb, default_memory_mb);
    return {options.isolation,
            {.milliseconds = compiler_limits.milliseconds,
             .memory_mb = memory_mb,
             .stack_mb = memory_mb},
            options.cancellation};
}

Result judge_and_explain(const Contestant& contestant, const std::optional<Test>& own,
                         const GradeOptions& options) {
    const Program& program = contestant.program;
    const auto proven = [&](const Grade& grade) {
        if (needs_proof(grade)) {
            prove_language(*program.language, conditions_of_proof(options));
        }
        return grade;
    };
    if (!program.compilation.succeeded()) {
        return {proven(grade_of_unbuilt(program)), diagnose_unbuilt(program)};
    }
    if (own) {
        const Attempt attempt = contestant.attempt(*own);
        return {proven({attempt.verdict, attempt.failed() ? 0.0 : 1.0}),
                diagnose_own_input(contestant, attempt, options)};
    }
    const ProgramEvidence evidence = run_suite(contestant, options);
    return {proven(grade_of(evidence)), diagnose(contestant, evidence, options)};
}

std::vector<std::string> left_out(const std::vector<Source>& sources, const Program& program) {
    std::vector<std::string> names;
    for (const Source& source : sources) {
        if (std::ranges::none_of(program.files, [&](const ProgramFile& file) {
                return file.source.name == source.name;
            })) {
            names.push_back(source.name);
        }
    }
    return names;
}

}  // namespace

Result grade_program(const Source& source, const Problem& problem, const GradeOptions& options) {
    return grade_project({source}, problem, options);
}

Result grade_project(const std::vector<Source>& sources, const Problem& problem,
                     const GradeOptions& options) {
    const Source& source = sources.front();
    const Language* const language = language_of(source);
    if (language == nullptr) {
        throw InputError(why_foreign(source).value_or(
            say("{file} is not {language} source, by its name or its text",
                {{"file", source.name}, {"language", any_language()}})));
    }
    std::optional<Test> own;
    if (options.input) {
        std::istringstream text(options.input->text);
        own = answered("", read_input(problem, text, options.input->name));
    }
    const Limits limits{.milliseconds = options.milliseconds.value_or(language->milliseconds),
                        .memory_mb = options.memory_mb,
                        .stack_mb = options.memory_mb};
    // Installing may need the terminal, so it comes before any progress is drawn there.
    std::ranges::for_each(language->tools, path_of);
    std::ranges::for_each(language->watcher_tools, provide);
    options.on_progress(0, 0);
    if (options.sanitize && language->build_sanitized != nullptr) {
        prove_sanitizers(conditions_of_proof(options));  // Or their silence would mean nothing.
    }
    Sandbox sandbox(options.isolation, options.cancellation);
    const Contestant contestant{problem, sandbox,
                                build_project(sandbox, *language, sources, limits)};
    Result result = judge_and_explain(contestant, own, options);
    result.name = source.name;
    result.seed = options.seed;
    if (const auto names = left_out(sources, contestant.program); !names.empty()) {
        result.warnings.push_back(
            say("Built the program without {files}.", {{"files", file_list(names)}}));
    }
    return result;
}

Result grade_exercise(const Source& source, const Exercise& exercise, const GradeOptions& options) {
    const auto proven = [&](const Grade& grade) {
        if (needs_proof(grade)) {
            prove_exercises(conditions_of_proof(options));
        }
        return grade;
    };
    Sandbox sandbox(options.isolation, options.cancellation);
    options.on_progress(0, 0);
    auto warnings = std::async(std::launch::async, [&] {
        Sandbox beside(options.isolation, options.cancellation);
        return warnings_on({exercise.file_name(), source.text}, beside);
    });
    Check check = build_exercise(sandbox, source, exercise, options);
    Program& program = check.driver.program;
    if (!program.compilation.succeeded()) {
        return {proven(grade_of_unbuilt(program)), diagnose_unbuilt_exercise(program),
                exercise.name, options.seed};
    }
    const ExerciseEvidence evidence = exercise.check(check);
    const Grade grade = proven(grade_of(evidence));
    const Diagnosis diagnosis = diagnose(check, evidence);
    program.warnings = warnings.get();
    return {grade, with_warnings(diagnosis, program, evidence.failures.empty()), exercise.name,
            options.seed};
}

}  // namespace kit2048
