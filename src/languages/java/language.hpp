#pragma once

#include <string>

#include "languages/program.hpp"
#include "reference/problems/problem.hpp"

namespace kit2048 {

// Where a build puts the program's file of that index and name, among the sandbox's given files.
std::string place_of_java_source(std::size_t index, const std::string& name);

// The program with the properties that the judge sets, if it is in Java. A build for the watcher
// keeps them.
Program with_java_properties(Program program, const Judge& judge);

}  // namespace kit2048
