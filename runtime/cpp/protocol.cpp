#include "runtime/cpp/protocol.hpp"

#include "base/text.hpp"

namespace kit2048 {
namespace {

std::optional<Answer> decode_numbers(std::string_view line) {
    Answer numbers;
    for (const std::string_view word : split(line, " ")) {
        const auto number = to_int(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<std::string_view> finished_lines(std::string_view text) {
    return lines_of(text.substr(0, text.rfind('\n') + 1));
}

std::optional<Call> decode_call(std::string_view line) {
    const std::string_view function = line.substr(0, line.find(' '));
    const auto numbers = decode_numbers(line.substr(function.size()));
    return numbers ? std::optional(Call{std::string(function), *numbers}) : std::nullopt;
}

template <typename Item>
std::vector<Item> decode_lines(std::string_view text,
                               std::optional<Item> (*decode)(std::string_view)) {
    std::vector<Item> items;
    for (const std::string_view line : finished_lines(text)) {
        std::optional<Item> item = decode(line);
        if (!item) {
            break;
        }
        items.push_back(std::move(*item));
    }
    return items;
}

}  // namespace

std::vector<int> numbers_of(const Case& item) {
    std::vector numbers{static_cast<int>(item.direction), item.moves.value_or(-1),
                        item.board.size()};
    numbers.insert(numbers.end(), item.board.cells().begin(), item.board.cells().end());
    return numbers;
}

Case case_in(const Call& call) {
    const std::vector<int>& numbers = call.numbers;
    const int size = numbers.at(2);
    return {board_of({numbers.begin() + 3, numbers.end()}, size), all_directions.at(numbers[0]),
            numbers[1] < 0 ? std::nullopt : std::optional(numbers[1])};
}

std::string encode_call(const Call& call) {
    return call.function + encode_answer(call.numbers);
}

std::string encode_answer(const Answer& answer) {
    std::string line;
    for (const int number : answer) {
        line += ' ';
        line += std::to_string(number);
    }
    return line + '\n';
}

std::vector<Call> decode_calls(std::string_view text) {
    return decode_lines(text, decode_call);
}

std::vector<Answer> decode_answers(std::string_view text) {
    return decode_lines(text, decode_numbers);
}

}  // namespace kit2048
