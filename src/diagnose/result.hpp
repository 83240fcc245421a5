// All that grading finds out about one file. Every report renders this value. Each string in it is
// valid UTF-8 without control characters, whatever the student wrote or printed.
#pragma once

#include <optional>

#include "generator/random.hpp"
#include "judge/picture.hpp"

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

struct Counterexample {
    std::string input;  // Can be pasted into the program, or given to --input.
    std::string expected;
    std::string actual;
    std::vector<Picture> pictures{};       // Given, right and yours.
    std::vector<Picture> winning_moves{};  // For a search.

    bool draws_outputs() const {
        return !pictures.empty() &&
               (pictures.back().label == "yours" || pictures.back().label == "right");
    }
};

// A named part of the score. All groups weigh the same.
struct Group {
    std::string name;
    int passed = 0;
    int total = 0;
};

struct LawResult {
    std::string name;
    bool held = false;
};

struct Result {
    std::string name;  // Of the file or the exercise.
    Verdict verdict = Verdict::accepted;
    double score = 0;  // From 0 to 1, and 1 only when accepted.
    Seed seed = 0;
    std::string headline{};  // Half a line, to follow the name.
    std::optional<Counterexample> counterexample{};
    std::optional<std::string> mistake{};  // An id from the catalogue.
    std::optional<std::string> slip{};     // An id from programs/slips.cpp.
    std::string explanation{};
    std::vector<std::string> findings{};
    std::vector<std::string> warnings{};  // They don't change the score.
    std::vector<Group> groups{};
    std::vector<LawResult> laws{};
    std::string details{};    // Preformatted: a compiler's error, a crash, or a table.
    std::string prints{};     // What an exercise printed.
    std::string behaviour{};  // The same for programs that fail the same tests in the same way.
    std::string repeat{};     // The command that repeats this run.
    bool timed_out = false;   // A time limit bore on the score.
};

}  // namespace kit2048
