#pragma once

#include <string>
#include <string_view>

namespace kit2048 {

// The definition of a function or a test case, from source that is formatted as ours is: it starts
// and ends in the first column. Throws if there is none of that name.
std::string definition_in(std::string_view source, std::string_view name);

}  // namespace kit2048
