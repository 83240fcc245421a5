// Adding what the watcher finds to a diagnosis.
#pragma once

#include "diagnose/result.hpp"
#include "judge/contestant.hpp"

namespace kit2048 {

// `observations` are all that is known of the program, and `example` is the failure that is shown.
// If the watcher finds nothing, the diagnosis says so, and what to try next.
Diagnosis located(Diagnosis diagnosis, const Contestant& contestant, const Observation& example,
                  const std::vector<Observation>& observations);

// What to check in a program for this problem when nothing has been found.
std::vector<Sentence> checklist_for(const Problem& problem);

}  // namespace kit2048
