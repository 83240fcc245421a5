#pragma once

#include "diagnose/result.hpp"

namespace kit2048 {

// What a student should do about a result. It follows from what was found, and names nothing else.
Sentence next_step(const Result& result);

}  // namespace kit2048
