#include "export/package_programs.hpp"

#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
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
    std::vector<Replacement> changes;
};

std::vector<PlantedMistake> planted_mistakes() {
    const std::string merge = "*= 2;\n            may_merge = 0;";
    const std::string bound = "largest << moves_left;";
    const Replacement every_last_move{
        "moves_left == 1 ? 2 : 4;  // Opposite moves make the same tiles.", "4;"};
    return {{"merges_twice",
             {{merge, "*= 2;\n            may_merge *= 2;"},
              {bound, "1 << 30;  // A move can now more than double a tile."},
              every_last_move}},
            {"merges_far_pair",
             {{"tile : line)", "tile : std::vector<int>(line.rbegin(), line.rend()))"},
              {"return merged;",
               "std::reverse(merged.begin(), merged.begin() + count);\n    return merged;"}}},
            {"no_merge_across_gap", {{"continue;", "may_merge = 0;\n            continue;"}}},
            {"leaves_gap", {{merge, merge + "\n            ++count;"}}},
            {"skips_edge_line", {{"index < n;", "index < n - 1;"}}},
            {"missing_direction", {{"index < n;", "index < n && direction != Direction::down;"}}},
            {"swapped_directions", {{"{ left, up, right, down }", "{ left, down, right, up }"}}},
            {"too_few_moves", {{"read_board(n), moves)", "read_board(n), moves - 1)"}}},
            {"too_many_moves", {{"read_board(n), moves)", "read_board(n), moves + 1)"}}},
            {"scores_one_corner", {{"best, largest)", "best, board[0][0])"}, every_last_move}},
            {"bound_too_tight", {{bound, "2 * largest;"}}}};
}

std::string layout_name(const Problem& problem) {
    constexpr std::array names{"one_search", "many_moves", "one_move"};
    return names.at(static_cast<int>(problem.layout));
}

std::string limits_code(const Problem& problem) {
    return fmt::format(
        "enum class Layout {{ one_search, many_moves, one_move }};\n\n"
        "constexpr Layout layout = Layout::{};\n"
        "constexpr int moves = {};\n"
        "constexpr int min_size = {};\n"
        "constexpr int max_size = {};\n"
        "constexpr int max_cases = {};\n"
        "constexpr int largest_input_tile = {};\n"
        "constexpr const char* case_label = \"{}\";\n",
        layout_name(problem), problem.moves.value_or(1), problem.min_size, problem.max_size,
        problem.max_cases, largest_input_tile, problem.case_label);
}

std::string package_program(const Sentence& purpose, const std::string& name,
                            const Problem& problem) {
    const fs::path folder = data_folder() / "assets/export/programs";
    const std::string move = replace_all(read_file(folder / "move.hpp"), "#pragma once\n", "");
    std::string code = read_file(folder / (name + ".cpp"));
    code = replace_all(code, "#include \"move.hpp\"\n", move);
    code = replace_all(code, "#include \"limits.hpp\"\n", limits_code(problem));
    return fmt::format("// {}\n// SPDX-License-Identifier: MIT\n{}", in_words(purpose), code);
}

}  // namespace

std::vector<PackedFile> package_programs(const Problem& problem) {
    std::vector<PackedFile> files{
        {"input_validators/validate.cpp",
         package_program(say("Exits with 42 if the input is valid."), "validate", problem)},
        {"submissions/accepted/textbook.cpp",
         package_program(say("Correct: four directions, and textbook pruning for a search."),
                         layout_name(problem), problem)}};
    for (const auto& [id, changes] : planted_mistakes()) {
        const Mistake& mistake = find_mistake(id);
        if (variants_for(mistake, problem).empty()) {
            continue;
        }
        std::string code =
            package_program(say("Wrong: {headline}.", {{"headline", say(mistake.headline)}}),
                            layout_name(problem), problem);
        for (const auto& [right, wrong] : changes) {
            code = replace_all(code, right, wrong);
        }
        files.push_back({"submissions/wrong_answer/" + id + ".cpp", code});
    }
    return files;
}

}  // namespace kit2048
