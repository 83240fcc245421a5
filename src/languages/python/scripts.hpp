#pragma once

#include "languages/program.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

// Puts in one of the scripts of runtime/python, with all that it may import. Returns its path.
std::string put_python_script(Sandbox& sandbox, const std::string& name);

// The job, with that script running the program.
Job under_python_script(Sandbox& sandbox, Job job, const std::string& name);

}  // namespace kit2048
