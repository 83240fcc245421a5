// The grades that differ from the last run's, and why.
#pragma once

#include "classroom/results/history.hpp"

namespace kit2048 {

struct GradeChange {
    std::string student;
    std::string id;
    std::optional<double> before;
    std::optional<double> after;
    Sentence reason;
};

// `before` is null for a new row. `attention` is why the row waits now, if it does, and
// `has_new_settings` whether the run was told anything else than the last.
Sentence why_changed(const PastRow* before, const PastRow& now, const Sentence& attention,
                     bool has_new_settings);

Sentence in_prose(const GradeChange& change);

std::string changes_csv(const std::vector<GradeChange>& changes);

}  // namespace kit2048
