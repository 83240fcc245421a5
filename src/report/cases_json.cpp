#include "report/cases_json.hpp"

#include "reference/problems/answer.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

Json case_json(const Problem& problem, const Case& item, const Answer& answer) {
    Json json{{"board", rows_of(item.board)},
              {"input", input_text(problem, {item})},
              {"output", output_text(problem, {item}, {answer})}};
    if (item.moves) {
        json["search"] = *item.moves;
    } else if (problem.moves.max == 1) {
        json["direction"] = name_of(item.direction);
    } else {
        for (const Direction direction : item.sequence()) {
            json["moves"].push_back(name_of(direction));
        }
    }
    for (const auto& [key, datum] :
         {std::pair("board", Datum::board), std::pair("largest", Datum::largest),
          std::pair("score", Datum::score)}) {
        if (const Answer part = part_of(problem, item, answer, datum); !part.empty()) {
            json["answer"][key] =
                datum == Datum::board
                    ? Json(rows_of(board_of(part, item.board.rows(), item.board.columns())))
                    : Json(part.front());
        }
    }
    return json;
}

}  // namespace

Json cases_json(const Problem& problem, Seed seed, const std::vector<Test>& tests) {
    Json json{{"format", 1}, {"problem", problem.id}, {"seed", seed}, {"cases", Json::array()}};
    for (const Test& test : tests) {
        for (std::size_t i = 0; i < test.input.size(); ++i) {
            json["cases"].push_back(case_json(problem, test.input[i], test.answers[i]));
        }
    }
    return json;
}

}  // namespace kit2048
