#pragma once

#include "base/sentence.hpp"
#include "generator/random.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// The group of the boards on which a right program may well run out of time.
inline constexpr std::string_view timing_group = phrase("timing");

struct Test {
    std::string group;  // One of abilities.hpp, or the timing group.
    Input input;
    std::vector<Answer> answers;  // One for each case.
};

// The inputs that the grader uses: at most 100, no two alike, small ones first and the timing
// group last. Whatever the seed, at least three of them show each catalogued mistake. For a problem
// of the user's own, that is sought within a fixed amount of work.
std::vector<Test> make_suite(const Problem& problem, Seed seed);

// What a right program prints.
std::string expected_output(const Problem& problem, const Test& test);

// The input with its right answers.
Test answered(const Problem& problem, const std::string& group, const Input& input);

}  // namespace kit2048
