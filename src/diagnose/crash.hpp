// Why a run did not succeed, cut down to what the student needs.
#pragma once

#include "diagnose/result.hpp"
#include "languages/language.hpp"

namespace kit2048 {

// Of a run that did not succeed. Running out of memory often looks like a crash, and is told apart.
Verdict verdict_of_failure(const Outcome& outcome);

// Half a line: "crashed with a segmentation fault", say.
std::string failure_headline(const Outcome& outcome, const Limits& limits);

// The exception or the sanitizer's finding, with the student's line if it is named. May be empty.
std::string crash_details(const Outcome& outcome, const Program& program, const Source& source);

// Whether a sanitizer or an assertion of the standard library stopped the run.
bool sanitizer_objected(const Outcome& outcome);

}  // namespace kit2048
