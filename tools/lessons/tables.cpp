#include "tools/lessons/tables.hpp"

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "judge/checks.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"
#include "runtime/cpp/drivers/move_budget.hpp"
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

std::string row_of(const std::vector<Sentence>& cells) {
    return "| " + in_words(joined(cells, " | ")) + " |\n";
}

std::string head_of(const std::vector<Sentence>& titles) {
    std::string rule = "|";
    for (std::size_t i = 0; i < titles.size(); ++i) {
        rule += "---|";
    }
    return row_of(titles) + rule + '\n';
}

std::string two_designs() {
    std::string table = head_of({say("move"), say("four directions"), say("rotate and push down")});
    for (const Direction direction : all_directions) {
        table +=
            row_of({spoken(direction), say("read, merge, write"),
                    direction == Direction::left ? say("turn, push, turn") : say("the same code")});
    }
    for (const Track* track : tracks()) {
        const long copies = lines_in(*track, "solutions/four_directions.cpp",
                                     {"move_left", "move_up", "move_right", "move_down"});
        const long turning =
            lines_in(*track, "solutions/rotate_and_push.cpp", {"after_turns", "rotate_and_push"}) +
            lines_in(*track, "push_down.cpp", {"push_down"}) +
            lines_in(*track, "solutions/rotate.cpp", {"rotate_clockwise"});
        table += row_of(
            {say("lines of {language}", {{"language", track->language.name}}), copies, turning});
    }
    return table;
}

std::string turns() {
    std::string table = head_of({say("move"), say("turns before the push"), say("turns after it")});
    for (int count = 0; count < 4; ++count) {
        table += row_of({spoken(oriented(Direction::down, (4 - count) % 4)), count, 4 - count});
    }
    return table;
}

std::string search_sizes() {
    std::string table =
        head_of({say("moves"), say("sequences"), say("one by one"), say("depth first")});
    for (const int moves : {1, 2, 5, 10}) {
        const int sequences = 1 << (2 * moves);
        table +=
            row_of({moves, with_commas(sequences), with_commas(moves * sequences),
                    with_commas(moves_played({.board = {{2}}, .moves = moves}, {false, false}))});
    }
    return table;
}

std::string pruning() {
    const Case frozen = budget_cases().at(0);
    const Case crowded = budget_cases().at(1);
    std::string table = head_of({say("moves played"), say("frozen, 2×2"), say("crowded, 5×5")});
    for (const auto& [name, cuts] :
         {std::pair<Sentence, Pruning>{say("plain search"), {false, false}},
          {say("skipping only"), {true, false}},
          {say("the bound only"), {false, true}},
          {say("both"), {true, true}}}) {
        table += row_of({name, with_commas(moves_played(frozen, cuts)),
                         with_commas(moves_played(crowded, cuts))});
    }
    return table +
           row_of({say("the check's budget"), with_commas(move_budget), with_commas(move_budget)});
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
