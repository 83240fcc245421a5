// What a program that is installed on this machine needs to see of it.
#pragma once

#include "system/files.hpp"

namespace kit2048 {

// The program's own folder, or in a folder that many share, such as /usr or a home, just its own
// files. The same for what it links to, and for a script's interpreter. No folder in the list
// holds any of `secrets`, or the kit.
std::vector<fs::path> installation_of(const fs::path& program,
                                      const std::vector<fs::path>& secrets);

}  // namespace kit2048
