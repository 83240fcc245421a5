#pragma once

#include <string>

#include "sandbox/sandbox.hpp"

namespace kit2048 {

// Returns the path of the jar that holds runtime/java/tools.
std::string put_java_tools(Sandbox& sandbox);

// The command that runs one of those classes, ready to use javac.
std::vector<std::string> java_tool(Sandbox& sandbox, const std::string& name);

// Where a build puts the program's file of that index and name, among the sandbox's given files.
std::string place_of_java_source(std::size_t index, const std::string& name);

}  // namespace kit2048
