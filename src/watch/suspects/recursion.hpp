// A recursive search, as a tree in which each call should be one move from its caller.
#pragma once

#include "watch/suspects/roles.hpp"

namespace kit2048 {

struct Branch : Step {  // From the parent's board, within the parent's call, to the child's.
    const Frame* child;
    const Frame* elder;  // The child before it. Null for the first.
};

struct Recursion {
    std::set<const Function*> functions{};  // Empty if the search is not recursive.
    const Variable* board = nullptr;        // Null if no board is seen to go down with it.
    std::vector<Branch> branches{};
};

Recursion recursion_in(Recording& recording);

// The calls that the parent made, at any depth, on the way to this child.
std::vector<const Frame*> calls_before(const Branch& branch);

}  // namespace kit2048
