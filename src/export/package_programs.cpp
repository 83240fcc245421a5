#include "export/package_programs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "generator/strength.hpp"
#include "languages/source.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

struct Replacement {
    std::string right;
    std::string wrong;
};

// A catalogued mistake, as changes to the accepted program.
struct PlantedMistake {
    std::string id;
    std::string variant;
    std::vector<Replacement> changes;
};

std::vector<PlantedMistake> planted_mistakes(const Problem& problem) {
    const std::string merged = "score += merged[count - 1];\n            may_merge = 0;";
    const std::string bound = "largest << moves_left;";
    const Replacement every_last_move{"moves_left == 1 && are_opposites_alike ? 2 : 4;", "4;"};
    std::vector<PlantedMistake> planted{
        {"merges_twice",
         "with the next tile",
         {{merged, "score += merged[count - 1];\n            may_merge = merged[count - 1];"},
          {bound, "1 << 30;  // A move can now more than double a tile."},
          every_last_move}},
        {"no_merge_across_gap",
         "merges, then slides",
         {{"continue;", "may_merge = 0;\n            continue;"}}},
        {"leaves_gap", "no slide after merging", {{merged, merged + "\n            ++count;"}}},
        {"skips_edge_line", "the last", {{"index < lines;", "index < lines - 1;"}}},
        {"missing_direction",
         "no down",
         {{"index < lines;", "index < lines && direction != Direction::down;"}, every_last_move}},
        {"swapped_directions",
         "plays left down right up for left up right down",
         {{"{ left, up, right, down }", "{ left, down, right, up }"}}},
        {"too_few_moves", "one too few", {{"board, 0, search)", "board, 0, search - 1)"}}},
        {"too_many_moves", "one too many", {{"board, 0, search)", "board, 0, search + 1)"}}},
        {"scores_one_corner",
         "top left",
         {{"so_far : largest)", "so_far : board[0][0])"}, every_last_move}},
        {"bound_too_tight", "one doubling in all, left up right down", {{bound, "2 * largest;"}}},
        {"rock_slides",
         "like a tile",
         {{"count = depth;  // The tiles behind it start from there.\n            ", ""}}},
        {"score_miscounted", "counted twice", {{"score += merged", "score += 2 * merged"}}}};
    if (!problem.rules.rock) {
        planted.push_back(
            {"merges_far_pair",
             "pairs from the far end",
             {{"line[depth];", "line[longest_line - 1 - depth];"},
              {"return merged;",
               "std::reverse(merged.begin(), merged.begin() + count);\n    return merged;"}}});
    }
    return planted;
}

// A package's checker insists that each wrong program fails.
bool is_caught(const PlantedMistake& planted, const Problem& problem, std::vector<Test> suite) {
    const std::vector<Mistake>& mistakes = catalogue(problem.game());
    const auto mistake = std::ranges::find(mistakes, planted.id, &Mistake::id);
    const std::vector<Variant> variants =
        mistake != mistakes.end() ? variants_for(*mistake, problem) : std::vector<Variant>();
    const auto variant = std::ranges::find(variants, planted.variant, &Variant::name);
    if (variant == variants.end()) {
        return false;
    }
    std::erase_if(suite, [&](const Test& test) {
        return std::ranges::any_of(test.input, [&](const Case& item) {
            return is_too_slow(*variant, item, problem.game());
        });
    });
    return count_catches(problem, *variant, suite, 1) > 0;
}

std::string string_literal(const std::string& text) {
    return '"' +
           replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") +
           '"';
}

std::string limits_code(const Problem& problem) {
    const Range columns = problem.column_range();
    const auto& [left, up, right, down] = problem.directions;
    return fmt::format(
        "constexpr int min_rows = {};\nconstexpr int max_rows = {};\n"
        "constexpr int min_columns = {};\nconstexpr int max_columns = {};\n"
        "constexpr bool is_square = {};\nconstexpr bool is_fibonacci = {};\n"
        "constexpr int rock = {};  // 0 for none.\nconstexpr int largest_input_tile = {};\n"
        "constexpr int search = {};  // 0 if the input gives the moves.\n"
        "constexpr int min_moves = {};\nconstexpr int max_moves = {};\n"
        "constexpr int max_cases = {};  // 0 if the input does not count them.\n"
        "constexpr bool asks_score = {};\n"
        "constexpr std::array<const char*, 4> direction_words{{{}, {}, {}, {}}};\n"
        "constexpr const char* input_pattern = {};\nconstexpr const char* output_pattern = {};\n",
        problem.rows.min, problem.rows.max, columns.min, columns.max, !problem.columns,
        problem.rules.merge == Merge::fibonacci, problem.rules.rock.value_or(0),
        problem.largest_tile, problem.search.value_or(0), problem.moves.min, problem.moves.max,
        problem.cases.value_or(0), problem.asks(Datum::score), string_literal(left),
        string_literal(up), string_literal(right), string_literal(down),
        string_literal(pattern_text(problem.input)), string_literal(pattern_text(problem.output)));
}

// The problem's own words go in last, so that no change can touch them.
std::string package_program(const Sentence& purpose, const std::string& name,
                            const Problem& problem, const std::vector<Replacement>& changes = {}) {
    const fs::path folder = data_folder() / "assets/export/programs";
    const std::string move = replace_all(read_file(folder / "move.hpp"), "#pragma once\n", "");
    std::string code = replace_all(read_file(folder / name), "#include \"move.hpp\"\n", move);
    for (const auto& [right, wrong] : changes) {
        code = replace_all(code, right, wrong);
    }
    code = replace_all(code, "#include \"limits.hpp\"\n", limits_code(problem));
    return fmt::format("// {}\n// SPDX-License-Identifier: MIT\n{}", in_words(purpose), code);
}

}  // namespace

std::vector<PackedFile> package_programs(const Problem& problem, const std::vector<Test>& suite) {
    std::vector<PackedFile> files{
        {"input_validators/validate.cpp",
         package_program(say("Exits with 42 if the input is valid."), "validate.cpp", problem)}};
    if (problem.solution) {
        const fs::path path = problem.solution_path;
        files.push_back({"submissions/accepted" / path.filename(), read_source(path).text});
        return files;
    }
    files.push_back(
        {"submissions/accepted/textbook.cpp",
         package_program(say("Correct: four directions, and textbook pruning for a search."),
                         "solve.cpp", problem)});
    for (const PlantedMistake& planted : planted_mistakes(problem)) {
        if (is_caught(planted, problem, suite)) {
            const Sentence purpose =
                say("Wrong: {headline}.", {{"headline", say(find_mistake(planted.id).headline)}});
            files.push_back({"submissions/wrong_answer/" + planted.id + ".cpp",
                             package_program(purpose, "solve.cpp", problem, planted.changes)});
        }
    }
    return files;
}

}  // namespace kit2048
