#pragma once

#include "languages/source.hpp"
#include "sandbox/job.hpp"

namespace kit2048 {

struct Language;

struct ProgramFile {
    Source source;
    std::string name_inside;  // As messages from inside the sandbox spell it.
};

// A student's code, after the attempt to build it.
struct Program {
    const Language* language;
    std::vector<ProgramFile> files;
    Outcome compilation;
    Job job;  // Runs it, once it has been given an input.
};

inline constexpr Limits compiler_limits{
    .milliseconds = 20'000, .memory_mb = 1536, .stack_mb = 64, .file_mb = 128};

}  // namespace kit2048
