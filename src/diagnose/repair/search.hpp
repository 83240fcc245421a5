// The search for a repair: up to three small edits, with which the program passes every test.
#pragma once

#include "diagnose/repair/candidates.hpp"

namespace kit2048 {

struct Confirmation {
    bool has_passed;
    std::optional<BenchTest> failure{};
};

struct Patient {
    Candidates& candidates;
    std::vector<BenchTest> tests;  // Small ones, and first one that it fails.
    // Builds that text as it is, and runs every test there is.
    std::function<Confirmation(const std::string& text)> confirm;
    std::vector<BenchTest> more_tests{};  // For a repair that passes those, to save a build.
    // What is added to the rank of an edit in that function, on that topic.
    std::function<int(const std::string& function, Topic)> innocence = [](const std::string&,
                                                                          Topic) { return 0; };
    // For a search: tests of fewer moves, which are far quicker if its depth can be changed.
    std::function<std::vector<BenchTest>(int moves)> shallow_tests{};
    // If set, the program does something undefined, perhaps with these variables.
    std::optional<std::set<std::string>> doubted{};
    bool recurses_endlessly = false;
    bool seems_to_misscore = false;  // Its answers are those of a known mistake of scoring.
};

// One bug's edit, with the same edit in its siblings.
struct Fix {
    Edits edits;
    bool changes_depth = false;   // The program does several times more work, or less.
    std::optional<int> passed{};  // Of the patient's tests, with this and the earlier ones made.
};

struct EndlessLoop {
    int line;
    long rounds;
};

struct RepairSearch {
    std::vector<Fix> fixes;             // Empty if no repair was confirmed.
    std::optional<EndlessLoop> loop{};  // On the first test, as the program is.
    Patch stop{};                       // A return that ends an endless recursion.
};

RepairSearch search_for_repair(const Patient& patient);

Patch patch_of(std::span<const Fix> fixes);

}  // namespace kit2048
