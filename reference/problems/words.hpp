// The steps of reading an input tolerantly. Each throws an InputError that gives the cause.
#pragma once

#include <functional>
#include <string_view>

#include "base/sentence.hpp"
#include "reference/board.hpp"

namespace kit2048 {

inline constexpr int widest_readable_board = 32;

using Words = std::vector<std::string>;

// How far a reader has come in a decoded text.
struct InputLines {
    std::string_view rest;
    int number = 0;  // Of the line last asked for, from 1.
};

// Of the next line that has any. Empty at the end.
Words next_words(InputLines& lines);

Words expect_words(InputLines& lines, int count, const Sentence& what);

int number_within(const std::string& word, const Sentence& what, int low, int high);
Direction direction_named(const std::string& word);
int cell_named(const std::string& word);
Board read_board(InputLines& lines, int size, const Sentence& name);

// Calls `read`, refuses text that it leaves over, and adds the file and line to any error.
void read_whole(std::string_view text, const std::string& file,
                const std::function<void(InputLines&)>& read);

}  // namespace kit2048
