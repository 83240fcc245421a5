#pragma once

#include "reference/problems/problem.hpp"

namespace kit2048 {

// What a student's code made of one case.
struct Observation {
    Case item;
    Answer expected;
    std::optional<Answer> actual;  // Nothing if it crashed, or printed something unreadable.

    bool failed() const { return actual != expected; }
    bool operator==(const Observation&) const = default;
};

// Runs the student's code on one more case, in a fresh process.
using Probe = std::function<Observation(const Case&)>;

}  // namespace kit2048
