// The flags that say which tiles have merged are shared between rows, or left from an earlier move.
#pragma once

#include "watch/suspects/wrong_steps.hpp"

namespace kit2048 {

// `writes` are those by which `sufferer` made the wrong board `made`, and `lead` shows that step.
std::optional<Lead> flags_behind(const WrongSteps& wrong, const Frame& sufferer,
                                 std::span<const Write> writes, BoardId made, Lead lead,
                                 const Study& study);

}  // namespace kit2048
