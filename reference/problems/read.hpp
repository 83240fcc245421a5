#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// Reads an input as people save or paste it, within limits far wider than the judge's: boards up
// to 32×32, tiles up to 2^20 and 100,000 cases. Throws an InputError that names `file`, the line
// and the cause.
Input read_input(const Problem& problem, std::istream& in, const std::string& file);

}  // namespace kit2048
