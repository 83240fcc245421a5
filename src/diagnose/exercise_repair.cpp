#include "diagnose/exercise_repair.hpp"

#include <algorithm>

#include "diagnose/cause.hpp"
#include "diagnose/faults.hpp"

namespace kit2048 {
namespace {

BenchTest bench_test_of(const Check& check, const Trial& trial, const Input& cases) {
    std::string calls;
    std::vector<Answer> answers;
    for (const Case& item : cases) {
        calls += encode_call(check.call_of(trial.function, item));
        answers.push_back(trial.correct(item));
    }
    return {calls,
            [answers](const BatchResult& run) { return decode_answers(run.channel) == answers; },
            steps_allowed_for(cases)};
}

// A few failures, each alone, and then cases from all over the trial, many to a run.
std::vector<BenchTest> bench_tests_for(const Check& check, const FailedTrial& failed,
                                       const Case& example) {
    constexpr std::size_t runs = 6;
    const std::vector<Case>& cases = failed.trial.cases;
    std::vector tests{bench_test_of(check, failed.trial, {example})};
    std::map<Direction, int> taken;
    for (const Observation& seen : failed.observations) {
        if (seen.failed() && seen.item != example && ++taken[seen.item.direction] <= 3) {
            tests.push_back(bench_test_of(check, failed.trial, {seen.item}));
        }
    }
    const std::size_t stride = cases.size() / (example.moves ? 12 : 240) | 1;
    std::vector<Input> shares(runs);
    for (std::size_t i = 0; i < cases.size(); i += stride) {
        if (!example.moves || cases[i].board.size() <= 4) {
            shares[i / stride % runs].push_back(cases[i]);
        }
    }
    for (const Input& share : shares) {
        tests.push_back(bench_test_of(check, failed.trial, share));
    }
    return tests;
}

bool passes_twice(const Source& source, const Exercise& exercise, const GradeOptions& options) {
    Sandbox sandbox(options.isolation, options.cancellation);
    Check check = build_exercise(sandbox, source, exercise, options);
    const bool passes =
        check.driver.program.compilation.succeeded() && exercise.check(check).failures.empty();
    ++check.seed;
    return passes && exercise.check(check).failures.empty();
}

}  // namespace

Diagnosis with_repair(Diagnosis diagnosis, const Check& check, const Exercise& exercise,
                      const FailedTrial& failed, const Case& example, Verdict verdict,
                      const GradeOptions& options) {
    const Code code(check.driver.sandbox, check.driver.program, 0);
    Candidates candidates(check.driver.sandbox, code, std::nullopt, options.jobs);
    const Patient patient{
        .candidates = candidates,
        .tests = bench_tests_for(check, failed, example),
        .confirm = [&](const std::string& text) {
            return Confirmation{passes_twice({code.source.name, text}, exercise, options)};
        }};
    const auto [fixes, loop, stop] = search_for_repair(patient);
    // Only then is the move itself shown to be wrong, and not what an earlier call left behind.
    const auto moves_wrongly = [&] {
        const BenchResult alone = candidates.workbench.run({{{}, patient.tests.data()}}).front();
        return !example.moves && alone.has_ended_well && !alone.passed;
    };
    const bool is_wrong_move =
        fixes.size() == 1 && candidates.workbench.is_built() && moves_wrongly();
    std::vector<Fault> faults;
    for (const Fix& fix : fixes) {
        Fault fault = fault_of(fixes, faults.size(), patient, 0);
        fault.cause = evident_cause(fix) || !is_wrong_move ? evident_cause(fix) : Cause::move;
        fault.headline = headline_of(fault);
        faults.push_back(fault);
    }
    if (!fixes.empty()) {
        diagnosis.mended = {{code.source.name, applied(code, patch_of(fixes))}};
    } else if (verdict == Verdict::time_limit && loop && loop->rounds > 10'000) {
        faults.push_back(fault_of(*loop, code));
    }
    return finished(with_faults(diagnosis, faults, verdict), {code.source});
}

}  // namespace kit2048
