// A verdict and a score. They follow from the evidence alone, before anything is explained.
#pragma once

#include <array>

#include "languages/language.hpp"

namespace kit2048 {

enum class Verdict {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    missing,
};

inline constexpr std::array verdict_names{"accepted",      "wrong_answer", "time_limit",
                                          "memory_limit",  "output_limit", "runtime_error",
                                          "compile_error", "missing"};

inline std::string name_of(Verdict verdict) {
    return verdict_names.at(static_cast<int>(verdict));
}

// A named part of the score. It is earned whole, or not at all.
struct Group {
    Sentence name;
    int passed = 0;
    int total = 0;
    int not_run = 0;
    int weight = 1;

    int failed() const { return total - passed - not_run; }
    bool is_earned() const { return passed == total; }
};

struct LawResult {
    Sentence name;
    bool held = false;
};

struct Grade {
    Verdict verdict = Verdict::accepted;
    double score = 0;  // From 0 to 1, and 1 only when accepted.
    std::vector<Group> groups{};
    std::vector<LawResult> laws{};
    std::string behaviour{};  // The same for code that fails the same tests in the same way.
    bool timed_out = false;   // A time limit bore on the score.
};

// Of a run that ended before it had answered. Running out of memory often looks like a crash, and
// is told apart.
Verdict verdict_of_failure(const Outcome& outcome, const Language& language);

// Whether the run ended by itself, without a crash, but with a status other than 0.
bool has_only_bad_status(const Outcome& outcome, const Program& program);

// Of a program that did not compile. Throws if that is the machine's fault.
Grade grade_of_unbuilt(const Program& program);

}  // namespace kit2048
