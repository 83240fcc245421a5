// Programs that were submitted to the judge, kept under .kit2048/attempts/.
#pragma once

#include "tutor/workspace.hpp"

namespace kit2048 {

inline constexpr std::size_t most_attempts = 200;

struct KeptAttempt {
    std::string problem;
    std::string language;  // Empty if it was told from the text.
    std::string text;
    Result result;
    long long when = 0;  // Seconds since 1970.
};

// The newest first.
std::vector<int> attempt_ids(const Workspace& workspace);

// Nothing if there are most_attempts already: none is dropped to make room.
std::optional<int> keep_attempt(const Workspace& workspace, const KeptAttempt& attempt);

// Throws an InputError if it is gone or damaged, or if a newer kit wrote it.
KeptAttempt kept_attempt(const Workspace& workspace, int id);

// It moves to attempts/forgotten/, and so can be recalled.
void forget_attempt(const Workspace& workspace, int id);
void recall_attempt(const Workspace& workspace, int id);

}  // namespace kit2048
