// How the kit calls a function in a student's process. It writes a line for each call to the
// driver's stdin, and the driver writes a line for each answer to a descriptor of its own, where no
// debug print can get in the way.
#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

inline constexpr int answer_descriptor = 3;

struct Call {
    std::string function;      // One word.
    std::vector<int> numbers;  // A line's cells, or numbers_of() a case.

    bool operator==(const Call&) const = default;
};

// The direction, the moves or else -1, the size, and the cells.
std::vector<int> numbers_of(const Case& item);

// The reverse. Throws std::logic_error for numbers that are no case.
Case case_in(const Call& call);

std::string encode_call(const Call& call);
std::string encode_answer(const Answer& answer);

// Both stop at the first line that is damaged or unfinished.
std::vector<Call> decode_calls(std::string_view text);
std::vector<Answer> decode_answers(std::string_view text);

// Each exercise's driver defines this, by calling the student's code.
Answer answer_call(const Call& call);

}  // namespace kit2048
