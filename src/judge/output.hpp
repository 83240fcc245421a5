// Finding the answers in what a program printed.
#pragma once

#include "generator/suite.hpp"

namespace kit2048 {

// What printing a list or a tuple puts around its numbers.
inline constexpr std::string_view list_marks = "[](){},'\"";

enum class Reading {
    exact,     // Word by word, as a judge reads.
    any_form,  // With any label of a few words or none, and with brackets and commas.
};

// Nothing unless the output has the correct labels, and the correct count of numbers after each.
std::optional<std::vector<Answer>> read_answers(const Problem& problem, const Input& input,
                                                std::string_view output, Reading reading);

}  // namespace kit2048
