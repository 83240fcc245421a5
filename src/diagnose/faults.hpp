// What the experiments showed, put into words.
#pragma once

#include "diagnose/repair/search.hpp"
#include "diagnose/result.hpp"
#include "watch/experiments/replay.hpp"

namespace kit2048 {

Fault fault_of(const Conviction& conviction, const Replay& replay);

// The fix with that index. `tests` are those that the whole repair passed, or 0 if uncounted.
Fault fault_of(const std::vector<Fix>& fixes, std::size_t index, const Patient& patient, int tests);

Fault fault_of(const EndlessLoop& loop, const Code& code);

// Nothing unless the run names a line of the student's.
std::optional<Fault> fault_of_crash(const Outcome& outcome, const Code& code);

// The places of a patch's changes.
std::vector<Location> locations_of(const Patch& patch, const Code& code, const Sentence& note,
                                   Proof proof);

// "in sweep (line 31), a move makes a wrong board". Without a `mistake`, it goes by the cause.
Sentence headline_of(const Fault& fault, const Sentence& mistake = {});

// The diagnosis tells of these faults. A mistake that was named from the answers alone stays only
// if it agrees with them.
Diagnosis with_faults(Diagnosis diagnosis, std::vector<Fault> faults, Verdict verdict);

// Each place gets its line as the student wrote it, and the first fault comes to the top.
Diagnosis finished(Diagnosis diagnosis, const std::vector<Source>& sources);

}  // namespace kit2048
