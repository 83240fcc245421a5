#include "judge/output.hpp"

#include "base/text.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

using Answers = std::optional<std::vector<Answer>>;

Answers read_exactly(const Problem& problem, const Test& test, std::string_view output) {
    const std::vector<std::string_view> words = split(output);
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Answer& expected : test.answers) {
        const std::string label = label_line(problem, static_cast<int>(answers.size()) + 1);
        for (const std::string_view part : split(label)) {
            if (word == words.end() || *word++ != part) {
                return std::nullopt;
            }
        }
        Answer& answer = answers.emplace_back();
        for (; answer.size() < expected.size(); ++word) {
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
Answers read_in_any_form(const Problem& problem, const Test& test, std::string_view output) {
    const std::vector<std::string_view> words = split(output, " \t\r\n" + std::string(list_marks));
    std::ptrdiff_t spare = std::ssize(words);
    for (const Answer& expected : test.answers) {
        spare -= std::ssize(expected);
    }
    const std::ptrdiff_t label_words = spare / std::ssize(test.answers);
    const int most_label_words = problem.case_label.empty() ? 0 : 4;
    if (spare < 0 || spare % std::ssize(test.answers) != 0 || label_words > most_label_words) {
        return std::nullopt;
    }
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Answer& expected : test.answers) {
        Answer& answer = answers.emplace_back();
        for (word += label_words; answer.size() < expected.size(); ++word) {
            const auto number = to_int(*word);
            if (!number) {
                return std::nullopt;
            }
            answer.push_back(*number);
        }
    }
    return answers;
}

// In "answer=16" too.
Answer numbers_in(std::string text) {
    for (char& letter : text) {
        letter = letter >= '0' && letter <= '9' ? letter : ' ';
    }
    Answer numbers;
    for (const std::string_view word : split(text)) {
        numbers.push_back(to_int(word).value_or(-1));
    }
    return numbers;
}

// Takes what comes before the label, and the label, from the front of `output`.
std::string_view take_until(std::string_view& output, std::string label) {
    label = label.substr(0, label.find('\n'));
    const std::string_view before =
        output.substr(0, label.empty() ? output.size() : output.find(label));
    output.remove_prefix(std::min(before.size() + label.size(), output.size()));
    return before;
}

Answers read_leniently(const Problem& problem, const Test& test, std::string_view output,
                       Reading reading) {
    if (!problem.case_label.empty()) {
        take_until(output, label_line(problem, 1));
    }
    std::vector<Answer> answers;
    for (const Answer& expected : test.answers) {
        const std::string next_label = label_line(problem, static_cast<int>(answers.size()) + 2);
        const Answer numbers = numbers_in(std::string(take_until(output, next_label)));
        if (numbers.size() < expected.size()) {
            return std::nullopt;
        }
        const auto start = reading == Reading::first_numbers ? numbers.begin()
                                                             : numbers.end() - std::ssize(expected);
        answers.emplace_back(start, start + std::ssize(expected));
    }
    return answers;
}

}  // namespace

Answers read_answers(const Problem& problem, const Test& test, std::string_view output,
                     Reading reading) {
    if (reading == Reading::any_form) {
        return read_in_any_form(problem, test, output);
    }
    return reading == Reading::exact ? read_exactly(problem, test, output)
                                     : read_leniently(problem, test, output, reading);
}

}  // namespace kit2048
