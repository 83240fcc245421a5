// An instructor's assignment, in TOML: see docs/assignments.md.
#pragma once

#include "grading/assignment.hpp"
#include "system/archive.hpp"

namespace kit2048 {

struct AssignmentFile {
    Assignment assignment;
    std::optional<Seed> seed{};
    std::optional<int> milliseconds{};
    std::optional<int> memory_mb{};
    std::vector<Input> extra_inputs{};
    // The file itself, and then those that it names, by their paths from its folder.
    std::vector<PackedFile> files{};
};

// Throws an InputError that names the file, the line and the cause.
AssignmentFile read_assignment(const fs::path& path);

}  // namespace kit2048
