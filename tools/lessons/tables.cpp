#include "tools/lessons/tables.hpp"

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "judge/checks.hpp"
#include "languages/drivers/move_budget.hpp"
#include "reference/symmetry.hpp"
#include "tools/lessons/listings.hpp"
#include "tools/lessons/pruning.hpp"

namespace kit2048 {
namespace {

std::string with_commas(int number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

long lines_in(const Track& track, const std::string& file,
              const std::vector<std::string>& functions) {
    return std::ssize(split(code_in(track, "reference/" + file, functions), "\n"));
}

std::string two_designs() {
    std::string table =
        "| | four directions | rotate and push down |\n|---|---|---|\n"
        "| left | read, merge, write | turn, push, turn |\n"
        "| up | read, merge, write | the same code |\n"
        "| right | read, merge, write | the same code |\n"
        "| down | read, merge, write | the same code |\n";
    for (const Track* track : tracks()) {
        const long copies = lines_in(*track, "solutions/four_directions.cpp",
                                     {"move_left", "move_up", "move_right", "move_down"});
        const long turning =
            lines_in(*track, "solutions/rotate_and_push.cpp", {"after_turns", "rotate_and_push"}) +
            lines_in(*track, "push_down.cpp", {"push_down"}) +
            lines_in(*track, "solutions/rotate.cpp", {"rotate_clockwise"});
        table += fmt::format("| lines of {} | {} | {} |\n", track->language.name, copies, turning);
    }
    return table;
}

std::string turns() {
    std::string table = "| move | turns before the push | turns after it |\n|---|---|---|\n";
    for (int count = 0; count < 4; ++count) {
        table += fmt::format("| {} | {} | {} |\n",
                             name_of(oriented(Direction::down, (4 - count) % 4)), count, 4 - count);
    }
    return table;
}

std::string search_sizes() {
    std::string table = "| moves | sequences | one by one | depth first |\n|---|---|---|---|\n";
    for (const int moves : {1, 2, 5, 10}) {
        const int sequences = 1 << (2 * moves);
        table += fmt::format(
            "| {} | {} | {} | {} |\n", moves, with_commas(sequences),
            with_commas(moves * sequences),
            with_commas(moves_played({.board = {{2}}, .moves = moves}, {false, false})));
    }
    return table;
}

std::string pruning() {
    const Case frozen = budget_cases().at(0);
    const Case crowded = budget_cases().at(1);
    std::string table = "| moves played | frozen, 2×2 | crowded, 5×5 |\n|---|---|---|\n";
    for (const auto& [name, cuts] :
         {std::pair<const char*, Pruning>{"plain search", {false, false}},
          {"skipping only", {true, false}},
          {"the bound only", {false, true}},
          {"both", {true, true}}}) {
        table += fmt::format("| {} | {} | {} |\n", name, with_commas(moves_played(frozen, cuts)),
                             with_commas(moves_played(crowded, cuts)));
    }
    return table + fmt::format("| the check's budget | {0} | {0} |\n", with_commas(move_budget));
}

struct NamedTable {
    std::string name;
    std::string (*make)();
};

}  // namespace

std::string table_named(std::string_view name) {
    static const std::vector<NamedTable> tables{{"two_designs", two_designs},
                                                {"turns", turns},
                                                {"search_sizes", search_sizes},
                                                {"pruning", pruning}};
    return find_named(tables, &NamedTable::name, "table", name).make();
}

}  // namespace kit2048
