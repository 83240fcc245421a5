#pragma once

#include <string>
#include <vector>

namespace kit2048 {

// The kit's `sources` as one self-contained C++ file: each of the kit's headers is written out in
// place of its first #include, and the .cpp file beside it is added. Paths are as in an #include.
std::string amalgamate(std::vector<std::string> sources);

// The .cpp files of one of the kit's folders, such as "reference/solutions".
std::vector<std::string> sources_in(const std::string& folder);

// The kit's headers that exercises may include.
const std::vector<std::string>& exercise_headers();

}  // namespace kit2048
