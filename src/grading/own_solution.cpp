#include "grading/own_solution.hpp"

#include <mutex>

#include "base/text.hpp"
#include "diagnose/crash.hpp"
#include "judge/output.hpp"
#include "languages/project.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

// A solution may be a slow one that is plainly right.
constexpr Limits solution_limits{.milliseconds = 30'000, .memory_mb = 1024, .stack_mb = 512};

class OwnSolution {
public:
    OwnSolution(Source source, Problem problem, SolutionOptions options)
        : source_(std::move(source)), problem_(std::move(problem)), options_(std::move(options)) {}

    std::vector<Answer> answers_to(const Input& input) {
        const std::scoped_lock lock(mutex_);
        const auto found = known_.find(input);
        return found != known_.end() ? found->second : known_[input] = run_on(input);
    }

private:
    const Program& program() {
        if (!program_) {
            const Language& language = *language_of(source_);
            const GradeOptions options = options_();
            sandbox_.emplace(options.isolation, options.cancellation);
            program_ =
                build_project(*sandbox_, language, {source_}, solution_limits, problem_.judge);
        }
        if (!program_->compilation.succeeded()) {
            const Diagnosis why = diagnose_unbuilt(*program_);
            fail(why.headline, why.details);
        }
        return *program_;
    }

    std::vector<Answer> run_on(const Input& input) {
        Job job = program().job;
        job.input = input_text(problem_, input);
        const Outcome outcome = sandbox_->run(job);
        const Sentence given = say("Its input was:\n{input}", {{"input", excerpt(job.input, 600)}});
        if (!outcome.succeeded()) {
            fail(failure_headline(outcome, *program_),
                 joined({crash_details(outcome, *program_), given}, "\n"));
        }
        const auto answers = read_answers(problem_, input, outcome.out, Reading::exact);
        if (!answers) {
            fail(say("what it printed does not have the form of the problem's output, in whole "
                     "numbers of 32 bits"),
                 joined(
                     {given, say("It printed:\n{output}", {{"output", excerpt(outcome.out, 600)}})},
                     "\n"));
        }
        return *answers;
    }

    [[noreturn]] void fail(const Sentence& headline, const Sentence& details) const {
        throw SolutionFailed(joined({say("{file}, the solution of {problem}: {headline}",
                                         {{"file", printable(problem_.solution_path)},
                                          {"problem", printable(problem_.path)},
                                          {"headline", headline}}),
                                     details},
                                    "\n"));
    }

    Source source_;
    Problem problem_;
    SolutionOptions options_;
    std::mutex mutex_;
    std::optional<Sandbox> sandbox_;
    std::optional<Program> program_;
    std::map<Input, std::vector<Answer>> known_;
};

}  // namespace

std::function<std::vector<Answer>(const Input&)> answers_by(const Source& solution,
                                                            const Problem& problem,
                                                            const SolutionOptions& options) {
    return std::bind_front(&OwnSolution::answers_to,
                           std::make_shared<OwnSolution>(solution, problem, options));
}

}  // namespace kit2048
