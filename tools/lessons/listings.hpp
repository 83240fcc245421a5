// The code and the notes in the chapters, as Markdown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/track.hpp"
#include "system/files.hpp"

namespace kit2048 {

// The definition of a function or a test case, from source that is formatted as ours is. Throws if
// there is none of that name.
std::string definition_in(std::string_view source, std::string_view name);

// The track's version of functions that are named as in a C++ file. It lies in the track's folder
// beside that file or above it, or else among the track's examples.
std::string code_in(const Track& track, const fs::path& cpp_file,
                    const std::vector<std::string>& functions);

// The section of that name in the track's file of `notes`. Empty if the track needs none.
std::string note_in(const Track& track, const fs::path& notes, std::string_view name);

}  // namespace kit2048
