// An instructor's assignment, in TOML: see docs/assignments.md.
#pragma once

#include "grading/assignment.hpp"
#include "grading/own_problem.hpp"

namespace kit2048 {

struct AssignmentFile {
    Assignment assignment;
    std::optional<Seed> seed{};
    std::optional<int> milliseconds{};
    std::optional<int> memory_mb{};
    std::vector<Input> extra_inputs{};
    std::vector<fs::path> files{};  // Itself, and then all that it needs.
    SolutionOptions solution_options{};
    bool has_absolute_path = false;  // To its problem, which another machine would not find.
};

// Throws an InputError that names the file, the line and the cause.
AssignmentFile read_assignment(const fs::path& path,
                               const SolutionOptions& options = sandboxed_options);

}  // namespace kit2048
