// What javac and the Java runtime say, and what a beginner can do about it.
#pragma once

#include "languages/messages.hpp"

namespace kit2048 {

Complaint javac_error(const Program& program);
std::optional<Complaint> java_exception(const Lines& err, const Program& program);

}  // namespace kit2048
