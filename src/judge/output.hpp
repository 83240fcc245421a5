// Finding the answers in what a program printed.
#pragma once

#include "generator/suite.hpp"

namespace kit2048 {

enum class Reading {
    exact,         // Word by word, as a judge reads.
    last_numbers,  // Of each case's part of the output, whatever else is there.
    first_numbers,
};

// Nothing unless the output has the correct labels, and the correct count of numbers after each.
std::optional<std::vector<Answer>> read_answers(const Problem& problem, const Test& test,
                                                std::string_view output, Reading reading);

}  // namespace kit2048
