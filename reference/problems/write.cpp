#include "reference/problems/write.hpp"

#include "reference/problems/answer.hpp"

namespace kit2048 {
namespace {

std::string filled(const Pattern& pattern, const std::function<std::string(Datum)>& text_of) {
    std::string text;
    for (const PatternLine& line : pattern) {
        for (const PatternWord& word : line) {
            text += &word == line.data() ? "" : " ";
            text += word.before + (word.datum ? text_of(*word.datum) : "") + word.after;
        }
        text += is_board(line) ? "" : "\n";
    }
    return text;
}

std::string given_text(const Problem& problem, const Case& item, Datum datum) {
    switch (datum) {
        case Datum::board:
            return numbers_text(item.board.cells(), item.board.columns());
        case Datum::moves: {
            std::string words;
            for (const Direction direction : item.sequence()) {
                words +=
                    (words.empty() ? "" : " ") + problem.directions.at(static_cast<int>(direction));
            }
            return words;
        }
        case Datum::count:
            return std::to_string(item.later.size() + 1);
        default:
            return std::to_string(datum == Datum::columns ? item.board.columns()
                                                          : item.board.rows());
    }
}

}  // namespace

std::string input_text(const Problem& problem, const Input& input) {
    std::string text = problem.cases ? std::to_string(input.size()) + '\n' : "";
    for (const Case& item : input) {
        text +=
            filled(problem.input, [&](Datum datum) { return given_text(problem, item, datum); });
    }
    return text;
}

std::string output_text(const Problem& problem, const Input& input,
                        const std::vector<Answer>& answers) {
    std::string text;
    for (std::size_t i = 0; i < input.size(); ++i) {
        text += answer_text(problem, input[i], answers.at(i), static_cast<int>(i) + 1);
    }
    return text;
}

std::string answer_text(const Problem& problem, const Case& item, const Answer& answer,
                        int number) {
    return filled(problem.output, [&](Datum datum) {
        const Answer part = part_of(problem, item, answer, datum);
        return datum == Datum::board
                   ? numbers_text(part, item.board.columns())
                   : std::to_string(datum == Datum::case_number ? number : part.at(0));
    });
}

std::string label_of(const Problem& problem, const std::string& number) {
    std::string label;
    for (const PatternWord& word : problem.output.front()) {
        if (word.datum.value_or(Datum::case_number) != Datum::case_number) {
            break;
        }
        label += (label.empty() ? "" : " ") + word.before + (word.datum ? number : "") + word.after;
    }
    return label;
}

std::string numbers_text(const std::vector<int>& numbers, int width) {
    std::string text;
    int column = 0;
    for (const int number : numbers) {
        text += std::to_string(number);
        column = column + 1 == width ? 0 : column + 1;
        text += column == 0 ? '\n' : ' ';
    }
    if (!text.empty()) {
        text.back() = '\n';
    }
    return text;
}

}  // namespace kit2048
