#include "tools/lessons/start_data.hpp"

#include <nlohmann/json.hpp>

#include "judge/checks.hpp"
#include "tools/lessons/trees.hpp"

namespace kit2048 {

std::string start_data_of(const Figure& figure) {
    const Panel& given = figure.panels.front();
    nlohmann::ordered_json data{{"kind", figure.moves_as}, {"board", given.picture.rows}};
    if (given.wall) {
        data["direction"] = name_of(*given.wall);
    }
    if (const auto& cuts = figure.pruning) {
        data["moves"] = moves_in_a_tree;
        data["cuts"] = {{"idle", cuts->skips_idle_moves}, {"bound", cuts->uses_bound}};
        if (cuts->skips_idle_moves || cuts->uses_bound) {
            // The two boards of that chapter's table, so that a reader can count for themselves.
            for (const Case& item : {budget_cases().at(0), budget_cases().at(1)}) {
                data["examples"].push_back(
                    {{"board", rows_of(item.board)}, {"moves", item.moves.value()}});
            }
        }
    }
    return data.dump() + '\n';
}

}  // namespace kit2048
