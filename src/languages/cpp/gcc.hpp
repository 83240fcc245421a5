// What the builds with gcc and g++ have in common.
#pragma once

#include "sandbox/job.hpp"

namespace kit2048 {

using Flags = std::vector<std::string>;

Flags operator+(Flags first, const Flags& second);

// Throws if it is missing.
std::string cpp_compiler();

// The sanitizers miss b[0][4] on nested arrays, which the library's assertions catch; and without
// -fno-sanitize-recover, a program with undefined behaviour still exits with 0.
Flags sanitizer_flags();

// The quickest linker that is installed.
Flags linker_flags();

// A job for a program built with sanitizer_flags(), which needs more time and memory than others.
Job sanitized_job(const std::string& program, Limits limits);

// The same job, with source lines in its crash report. Finding them takes far longer than a run.
Job with_line_numbers(Job job);

}  // namespace kit2048
