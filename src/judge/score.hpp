// A program's score: the points of the groups in which it passed every test.
#pragma once

#include "judge/subject.hpp"

namespace kit2048 {

// No program that fails a test scores more, however little its group weighs.
inline constexpr double highest_failing_score = 0.85;

// The group of an instructor's own inputs, and what it weighs beside the 100 of the kit's groups.
inline constexpr std::string_view extra_group = phrase("solves the instructor's own inputs");
inline constexpr int extra_group_points = 20;

// The groups of the `scored` tests, the easiest first. The attempts may be in any order, and a test
// without one was not run. Attempts at timing boards make a last group, which weighs nothing.
std::vector<Group> tally(const std::vector<Test>& scored, const std::vector<Attempt>& attempts);

// The weight of the groups that are earned, as a share of that of all.
double earned_share(const std::vector<Group>& groups);

// Of a program that failed a test.
double partial_score(const std::vector<Group>& groups);

}  // namespace kit2048
