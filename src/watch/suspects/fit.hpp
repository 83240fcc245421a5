// Which operation, in which ways, comes nearest to what some calls did. It proves nothing.
#pragma once

#include "watch/suspects/correction.hpp"

namespace kit2048 {

struct Fit {
    Correction correction;  // Its remedy is the nearest operation.
    double misfit;          // Cells that differ, for each tile. 0 if every call fits.

    bool is_copy() const;
};

// `site` has no arms yet. Nothing if it has no samples, or if no facts sort them into few kinds.
std::optional<Fit> best_fit(const Correction& site, const std::vector<Operation>& operations,
                            Recording& recording);

// All that may be meant, in that view of the function's frames. Local variables are left out.
std::vector<Slot> slots_of(const Function& function, View Frame::* view,
                           const Recording& recording);

}  // namespace kit2048
