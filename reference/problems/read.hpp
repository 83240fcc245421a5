#pragma once

#include <string_view>

#include "reference/problems/problem.hpp"

namespace kit2048 {

// Reads decoded text as people type or paste it, within limits far wider than the judge's: boards
// up to 32×32, tiles up to 2^20 and 100,000 cases. Throws an InputError that names `file`, the line
// and the cause.
Input read_input(const Problem& problem, std::string_view text, const std::string& file);

}  // namespace kit2048
