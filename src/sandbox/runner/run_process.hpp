#pragma once

#include <filesystem>

#include "sandbox/job.hpp"

namespace kit2048 {

// Runs the job in `folder` within its limits, and leaves none of its processes behind. It also
// stops the job if `lifeline` becomes readable, which means that the kit has gone.
Outcome run_process(const Job& job, const std::filesystem::path& folder, int lifeline);

}  // namespace kit2048
