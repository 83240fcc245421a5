#include "judge/output.hpp"

#include "base/text.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

using Answers = std::optional<std::vector<Answer>>;

std::ptrdiff_t length_of_answer(const Case& item) {
    return item.moves ? 1 : std::ssize(item.board.cells());
}

Answers read_exactly(const Problem& problem, const Input& input, std::string_view output) {
    const std::vector<std::string_view> words = split(output);
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Case& item : input) {
        const std::string label = label_line(problem, static_cast<int>(answers.size()) + 1);
        for (const std::string_view part : split(label)) {
            if (word == words.end() || *word++ != part) {
                return std::nullopt;
            }
        }
        Answer& answer = answers.emplace_back();
        for (; std::ssize(answer) < length_of_answer(item); ++word) {
            const auto number = word == words.end() ? std::nullopt : to_int(*word);
            if (!number || std::to_string(*number) != *word) {
                return std::nullopt;
            }
            answer.push_back(*number);
        }
    }
    return word == words.end() ? Answers(answers) : std::nullopt;
}

// All labels are taken to have as many words as each other.
Answers read_in_any_form(const Problem& problem, const Input& input, std::string_view output) {
    const std::vector<std::string_view> words = split(output, " \t\r\n" + std::string(list_marks));
    std::ptrdiff_t spare = std::ssize(words);
    for (const Case& item : input) {
        spare -= length_of_answer(item);
    }
    const std::ptrdiff_t label_words = spare / std::ssize(input);
    const int most_label_words = problem.case_label.empty() ? 0 : 4;
    if (spare < 0 || spare % std::ssize(input) != 0 || label_words > most_label_words) {
        return std::nullopt;
    }
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Case& item : input) {
        Answer& answer = answers.emplace_back();
        for (word += label_words; std::ssize(answer) < length_of_answer(item); ++word) {
            const auto number = to_int(*word);
            if (!number) {
                return std::nullopt;
            }
            answer.push_back(*number);
        }
    }
    return answers;
}

}  // namespace

Answers read_answers(const Problem& problem, const Input& input, std::string_view output,
                     Reading reading) {
    return reading == Reading::exact ? read_exactly(problem, input, output)
                                     : read_in_any_form(problem, input, output);
}

}  // namespace kit2048
