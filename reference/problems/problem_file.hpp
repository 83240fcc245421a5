// A problem as a TOML file: see docs/own-problems.md.
#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// A file that the problem's file names, by its path from that one's folder.
struct NamedPath {
    std::string path;
    int line;
};

struct ProblemFile {
    Problem problem;  // Its id is the file's name, without the extension.
    std::optional<NamedPath> statement{};
    std::optional<NamedPath> solution{};
};

// Throws an InputError that names `file`, the line and the cause.
ProblemFile parse_problem(std::string_view text, const std::string& file);

// A file with the problem's keys, and nothing else. It names no statement and no solution.
std::string problem_text(const Problem& problem);

}  // namespace kit2048
