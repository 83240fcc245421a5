#pragma once

#include "base/sentence.hpp"
#include "judge/options.hpp"
#include "system/archive.hpp"

namespace kit2048 {

// The Kattis package, and what DOMjudge's importer does not take from one: a time limit, and a
// statement that is not LaTeX. `statement` is Markdown, and its first line the title.
std::vector<PackedFile> domjudge_package(const Problem& problem, const Sentence& statement,
                                         const GradeOptions& options);

}  // namespace kit2048
