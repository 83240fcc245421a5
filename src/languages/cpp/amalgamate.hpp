#pragma once

#include <string>
#include <vector>

namespace kit2048 {

// The kit's `sources`, by their paths from the top of the kit, as one self-contained C++ file. It
// is no preprocessor, and asks three things of the kit's own code:
//   - A line that starts with #include " is replaced by that header, once, whatever #if is around.
//   - What a header declares is defined in the .cpp file beside it, which is added, or in
//   `sources`.
//   - The files need only the standard library, and no two have a private name in common.
std::string amalgamate(std::vector<std::string> sources);

// The .cpp files of one of the kit's folders, such as "reference/solutions".
std::vector<std::string> sources_in(const std::string& folder);

// The kit's headers that exercises may include.
const std::vector<std::string>& exercise_headers();

}  // namespace kit2048
