// The steps of reading an input tolerantly. Each throws an InputError that gives the cause.
#pragma once

#include <functional>
#include <string_view>

#include "reference/problems/problem.hpp"

namespace kit2048 {

inline constexpr int widest_readable_board = 32;
inline constexpr int largest_readable_tile = 1 << 20;
inline constexpr int longest_sequence = 1000;

using Words = std::vector<std::string>;

// How far a reader has come in a decoded text.
struct InputLines {
    std::string_view rest;
    int number = 0;  // Of the line last asked for, from 1.
};

// Of the next line that has any. Empty at the end.
Words next_words(InputLines& lines);

// Whether next_words would find it whole.
bool is_one_word(const std::string& text);

Words expect_words(InputLines& lines, int count, const Sentence& what);

int number_within(const std::string& word, const Sentence& what, int low, int high);
// Capitals don't matter, unless they alone tell two directions apart.
Direction direction_named(const std::string& word, const Problem& problem = usual_problem());
[[noreturn]] void throw_no_direction(const std::string& word, const Problem& problem);

int cell_named(const std::string& word, const Rules& rules = {});
[[noreturn]] void throw_no_cell(const std::string& word, const Rules& rules, int largest);

Board read_board(InputLines& lines, int rows, int columns, const Sentence& name,
                 const Rules& rules = {});

// What an input calls it: "the size N", say.
Sentence spoken(Datum datum, const Problem& problem);

// Calls `read`, refuses text that it leaves over, and adds the file and line to any error.
void read_whole(std::string_view text, const std::string& file,
                const std::function<void(InputLines&)>& read);

}  // namespace kit2048
