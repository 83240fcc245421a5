// The steps of reading an input tolerantly. Each throws an InputError that gives the cause.
#pragma once

#include "base/encoding.hpp"
#include "base/sentence.hpp"
#include "reference/board.hpp"

// Only an installed kit has this one. Callers of release 1.0.0 get with_hangul_composed through it.
#if __has_include(<reference/encoding.hpp>)
#include <reference/encoding.hpp>
#endif

namespace kit2048 {

inline constexpr int widest_readable_board = 32;

using Words = std::vector<std::string>;

// What an error calls a part of the input: say("the size N"), or the same as a plain string.
struct Term : Sentence {
    Term(Sentence sentence) : Sentence(std::move(sentence)) {}
    Term(std::string verbatim) : Sentence(std::move(verbatim)) {}
    Term(const char* pattern) : Sentence(say(pattern)) {}
};

// Of the next line that has any. Empty at the end.
Words next_words(LineReader& lines);

Words expect_words(LineReader& lines, int count, const Term& what);

int number_within(const std::string& word, const Term& what, int low, int high);
Direction direction_named(const std::string& word);
int cell_named(const std::string& word);
Board read_board(LineReader& lines, int size, const Term& name);

// Calls `read`, refuses text that it leaves over, and adds the file and line to any error.
void read_whole(std::istream& in, const std::string& file,
                const std::function<void(LineReader&)>& read);

}  // namespace kit2048
