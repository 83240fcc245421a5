#pragma once

#include "diagnose/slips.hpp"

namespace kit2048 {

// The output stops short on every input, and the source shows why: a buffer that is never flushed.
std::optional<Slip> holds_back_output(const Contestant& contestant,
                                      const std::vector<Attempt>& attempts);

}  // namespace kit2048
