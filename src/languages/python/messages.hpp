// What Python says, and what a beginner can do about it.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

// Python itself has none, so this is of the one trap that it sets for every board: shared rows.
std::vector<Warning> python_warnings(const Program& program);

Complaint python_syntax_error(const Program& program);
std::optional<Complaint> python_exception(const Lines& err, const Program& program);

}  // namespace kit2048
