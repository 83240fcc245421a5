#include "languages/protocol.hpp"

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

// "function direction moves size cells...", where moves is -1 unless it is a search.
std::optional<Call> decode_call(std::string_view line) {
    constexpr int header = 3;
    const std::string_view function = line.substr(0, line.find(' '));
    const Answer numbers = decode_numbers(line.substr(function.size())).value_or(Answer());
    if (numbers.size() < header) {
        return std::nullopt;
    }
    const int direction = numbers[0];
    const int moves = numbers[1];
    const int size = numbers[2];
    if (direction < 0 || direction > 3 || moves < -1 || size < 0 ||
        std::ssize(numbers) != header + static_cast<long long>(size) * size) {
        return std::nullopt;
    }
    const Case item{board_of({numbers.begin() + header, numbers.end()}, size),
                    all_directions.at(direction), moves < 0 ? std::nullopt : std::optional(moves)};
    return Call{std::string(function), item};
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

std::string encode_call(const Call& call) {
    const Case& item = call.item;
    Answer numbers{static_cast<int>(item.direction), item.moves.value_or(-1), item.board.size()};
    numbers.insert(numbers.end(), item.board.cells().begin(), item.board.cells().end());
    return call.function + encode_answer(numbers);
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
