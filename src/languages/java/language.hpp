#pragma once

#include <string>

namespace kit2048 {

// Where a build puts the program's file of that index and name, among the sandbox's given files.
std::string place_of_java_source(std::size_t index, const std::string& name);

}  // namespace kit2048
