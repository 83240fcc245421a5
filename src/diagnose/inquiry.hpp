// Putting more cases to code that has failed, to shrink the failure and to name it.
#pragma once

#include "diagnose/result.hpp"
#include "judge/subject.hpp"

namespace kit2048 {

struct Inquiry {
    Subject subject;
    std::vector<Observation> observations{};  // All that is known of its answers.
    bool all_readable = true;

    void note(const Attempt& attempt);

    // The smallest input found that gets the same verdict as the `failures`. Nothing if it does not
    // get it once more, in a fresh process.
    std::optional<Attempt> shrunk(std::vector<Input> failures, Verdict verdict, int most_runs);

    // `plain`, with the patterns among the failures, and with the mistake if one can be named.
    Diagnosis explained(Diagnosis plain, const Observation& example);

    Observation probe(const Case& item) const;
};

}  // namespace kit2048
