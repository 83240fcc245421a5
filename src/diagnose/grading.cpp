#include "diagnose/grading.hpp"

#include <future>
#include <sstream>

#include "base/input_error.hpp"
#include "diagnose/crash.hpp"
#include "diagnose/exercise_failure.hpp"
#include "diagnose/program_failure.hpp"
#include "reference/problems/read.hpp"

namespace kit2048 {

Result grade_program(const Source& source, const Problem& problem, const GradeOptions& options) {
    const Language* const language = language_of(source);
    if (language == nullptr) {
        throw InputError(say("{file} is not {language} source, by its name or its text",
                             {{"file", source.name}, {"language", any_language()}}));
    }
    std::optional<Test> own;
    if (options.input) {
        std::istringstream text(options.input->text);
        own = answered("", read_input(problem, text, options.input->name));
    }
    const Limits limits{.milliseconds = options.milliseconds.value_or(language->milliseconds),
                        .memory_mb = options.memory_mb,
                        .stack_mb = options.memory_mb};
    Sandbox sandbox(options.isolation, options.cancellation);
    const Contestant contestant{problem, sandbox, language->build(sandbox, {source}, limits)};
    const Program& program = contestant.program;
    if (!program.compilation.succeeded()) {
        return {grade_of_unbuilt(program), diagnose_unbuilt(program), source.name, options.seed};
    }
    if (own) {
        const Attempt attempt = contestant.attempt(*own);
        return {{attempt.verdict, attempt.failed() ? 0.0 : 1.0},
                diagnose_own_input(contestant, attempt, options.sanitize),
                source.name,
                options.seed};
    }
    const ProgramEvidence evidence = run_suite(contestant, options);
    return {grade_of(evidence), diagnose(contestant, evidence, options), source.name, options.seed};
}

Result grade_exercise(const Source& source, const Exercise& exercise, const GradeOptions& options) {
    Sandbox sandbox(options.isolation, options.cancellation);
    auto warnings = std::async(std::launch::async, [&] {
        Sandbox beside(options.isolation, options.cancellation);
        return warnings_on({exercise.file_name(), source.text}, beside);
    });
    Check check = build_exercise(sandbox, source, exercise, options);
    Program& program = check.driver.program;
    if (!program.compilation.succeeded()) {
        return {grade_of_unbuilt(program), diagnose_unbuilt_exercise(program), exercise.name,
                options.seed};
    }
    const ExerciseEvidence evidence = exercise.check(check);
    const Diagnosis diagnosis = diagnose(check, evidence);
    program.warnings = warnings.get();
    return {grade_of(evidence), with_warnings(diagnosis, program, evidence.failures.empty()),
            exercise.name, options.seed};
}

}  // namespace kit2048
