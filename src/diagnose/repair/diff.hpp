#pragma once

#include "languages/source.hpp"

namespace kit2048 {

// A unified diff, or nothing if the texts are the same. It has no lines of context, since the file
// on disk may spell their comments in another encoding.
std::string unified_diff(const Source& source, const std::string& new_text);

}  // namespace kit2048
