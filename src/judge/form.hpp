// The kinds of argument that the exercises take, and their text for --input.
#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

enum class Form {
    line,    // The cells, on one line. In a Case, the top row of an otherwise empty board.
    board,   // N, then the board.
    move,    // "N direction", then the board.
    search,  // "N moves", then the board.
};

Case line_case(const Line& line);
Line line_in(const Case& item);

std::string case_text(Form form, const Case& item);

// Throws an InputError that names `file`, the line and the cause.
Case read_case(Form form, std::istream& in, const std::string& file);

}  // namespace kit2048
