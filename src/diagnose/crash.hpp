// Why a build or a run did not succeed, cut down to what the student needs.
#pragma once

#include "diagnose/result.hpp"

namespace kit2048 {

// The first error, with its line.
Diagnosis diagnose_unbuilt(const Program& program);

// With the compiler's first few warnings, each with its line.
Diagnosis with_warnings(Diagnosis diagnosis, const Program& program, bool has_passed);

bool is_endless_recursion(const Outcome& outcome, const Program& program);

// Half a line: "crashed with a segmentation fault", say.
Sentence failure_headline(const Outcome& outcome, const Program& program);

// The exception or the sanitizer's finding, with the student's line if it is named. May be empty.
Sentence crash_details(const Outcome& outcome, const Program& program);

// The first line of that, or nothing.
Sentence crash_summary(const Outcome& outcome, const Program& program);

// What usually causes that crash. Empty if it is no usual one.
Sentence crash_advice(const Outcome& outcome, const Program& program);

}  // namespace kit2048
