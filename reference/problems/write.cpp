#include "reference/problems/write.hpp"

#include "base/text.hpp"

namespace kit2048 {

std::string input_text(const Problem& problem, const Input& input) {
    std::string text;
    if (problem.layout == Layout::many_moves) {
        text = std::to_string(input.size()) + '\n';
    }
    for (const Case& item : input) {
        const int size = item.board.size();
        const std::string board = numbers_text(item.board.cells(), size);
        switch (problem.layout) {
            case Layout::one_search:
                text += std::to_string(size) + '\n' + board;
                break;
            case Layout::many_moves:
                text += std::to_string(size) + ' ' + name_of(item.direction) + '\n' + board;
                break;
            case Layout::one_move:
                text += board + std::to_string(static_cast<int>(item.direction)) + '\n';
                break;
        }
    }
    return text;
}

std::string label_line(const Problem& problem, int case_number) {
    if (problem.case_label.empty()) {
        return "";
    }
    return replace_all(problem.case_label, "x", std::to_string(case_number)) + '\n';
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
