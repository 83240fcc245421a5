// Where the command line puts sentences into words.
#pragma once

#include <cstdio>

#include "base/sentence.hpp"

namespace kit2048 {

void print_line(const Sentence& sentence, std::FILE* stream = stdout);

// As print_line, but on a terminal it breaks at spaces.
void print_wrapped(const Sentence& sentence);

// After a blank line.
void print_paragraph(const Sentence& sentence);

// "kit2048: ", the sentence, and the end of the line.
std::string notice_line(const Sentence& sentence);

// On stderr.
void print_notice(const Sentence& sentence);

}  // namespace kit2048
