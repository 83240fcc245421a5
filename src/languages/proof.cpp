#include "languages/proof.hpp"

#include <mutex>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "sandbox/inherited_limits.hpp"

namespace kit2048 {
namespace {

using KnownGood = std::function<Program(Sandbox&)>;

// In a sandbox of its own, which no student's code has touched.
void require_pass(const Sentence& name, const KnownGood& build, const Conditions& conditions) {
    Sandbox sandbox(conditions.isolation, conditions.cancellation);
    Program program = build(sandbox);
    program.job.input = "2048\n";
    const bool is_built = program.compilation.succeeded();
    const Outcome outcome = is_built ? sandbox.run(program.job) : program.compilation;
    if (is_built && outcome.succeeded() && outcome.out.starts_with("2048")) {
        return;
    }
    throw Error(joined(
        {say(is_built
                 ? phrase("nothing was graded: this machine cannot run even a correct {program}.")
                 : phrase(
                       "nothing was graded: this machine cannot compile even a correct {program}."),
             {{"program", name}}),
         address_space_advice(), quoted_tool(outcome.err + outcome.out)},
        "\n"));
}

void prove(const std::string& kind, const Sentence& name, const KnownGood& build,
           const Conditions& conditions) {
    static std::mutex one_at_a_time;
    static std::set<std::string> proven;
    const std::string key = fmt::format("{} {} {} {}", kind, static_cast<int>(conditions.isolation),
                                        conditions.limits.memory_mb, conditions.limits.stack_mb);
    const std::lock_guard lock(one_at_a_time);
    if (!proven.contains(key)) {
        require_pass(name, build, conditions);
        proven.insert(key);
    }
}

}  // namespace

void prove_language(const Language& language, const Conditions& conditions) {
    const auto build = [&](Sandbox& sandbox) {
        return language.build(sandbox, {{"known_good", language.known_good}}, conditions.limits);
    };
    prove(language.name, say("{language} program", {{"language", language.name}}), build,
          conditions);
}

void prove_sanitizers(const Language& language, const Conditions& conditions) {
    const auto build = [&](Sandbox& sandbox) {
        return language.build_sanitized(
            sandbox,
            language.build(sandbox, {{"known_good", language.known_good}}, conditions.limits));
    };
    prove(language.name + " sanitizers", say("program with sanitizers"), build, conditions);
}

void prove_exercises(const Language& language, const Conditions& conditions) {
    if (language.build_known_good_exercise == nullptr) {
        prove_language(language, conditions);
        return;
    }
    const auto build = [&](Sandbox& sandbox) {
        return language.build_known_good_exercise(sandbox, conditions.limits);
    };
    prove(language.name + " exercise", say("exercise"), build, conditions);
}

}  // namespace kit2048
