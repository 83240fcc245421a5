#include "judge/output.hpp"

#include <span>

#include "base/text.hpp"
#include "reference/problems/answer.hpp"
#include "reference/problems/write.hpp"

namespace kit2048 {
namespace {

using Answers = std::optional<std::vector<Answer>>;

// Takes one word of the output off the front, if it is `wanted`, and adds any number in it.
bool take_word(std::span<const std::string_view>& words, const PatternWord& wanted, int case_number,
               Answer& answer) {
    std::string_view word = words.empty() ? "" : words.front();
    if (words.empty() || word.size() < wanted.before.size() + wanted.after.size() ||
        !word.starts_with(wanted.before) || !word.ends_with(wanted.after)) {
        return false;
    }
    words = words.subspan(1);
    word.remove_prefix(wanted.before.size());
    word.remove_suffix(wanted.after.size());
    if (!wanted.datum || wanted.datum == Datum::case_number) {
        return word == (wanted.datum ? std::to_string(case_number) : "");
    }
    answer.push_back(to_int(word).value_or(0));
    return std::to_string(answer.back()) == word;
}

Answers read_exactly(const Problem& problem, const Input& input, std::string_view output) {
    const std::vector<std::string_view> all = split(output);
    std::span<const std::string_view> words = all;
    PatternLine wanted;
    for (const PatternLine& line : problem.output) {
        wanted.insert(wanted.end(), line.begin(), line.end());
    }
    std::vector<Answer> answers;
    for (const Case& item : input) {
        Answer& answer = answers.emplace_back();
        for (const PatternWord& word : wanted) {
            for (auto left = word.datum == Datum::board ? item.board.cells().size() : 1; left > 0;
                 --left) {
                if (!take_word(words, word, static_cast<int>(answers.size()), answer)) {
                    return std::nullopt;
                }
            }
        }
    }
    return words.empty() ? Answers(answers) : std::nullopt;
}

// All labels are taken to have as many words as each other.
Answers read_in_any_form(const Problem& problem, const Input& input, std::string_view output) {
    const std::vector<std::string_view> words = split(output, " \t\r\n" + std::string(list_marks));
    std::ptrdiff_t spare = std::ssize(words);
    for (const Case& item : input) {
        spare -= answer_length(problem, item);
    }
    const std::ptrdiff_t label_words = spare / std::ssize(input);
    const int most_label_words = label_of(problem, "x").empty() ? 0 : 4;
    if (spare < 0 || spare % std::ssize(input) != 0 || label_words > most_label_words) {
        return std::nullopt;
    }
    auto word = words.begin();
    std::vector<Answer> answers;
    for (const Case& item : input) {
        Answer& answer = answers.emplace_back();
        const int length = answer_length(problem, item);
        for (word += label_words; std::ssize(answer) < length; ++word) {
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
