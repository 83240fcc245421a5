#pragma once

#include <string>

#include "system/files.hpp"

namespace kit2048 {

// The page, with fresh text between each of these and the next <!-- end -->:
//
//     <!-- code: FILE FUNCTION... -->        the functions, in every track
//     <!-- note: NAME -->                    from notes/ beside the page, for every track
//     <!-- listing: FILE [FUNCTION...] -->   C++, whatever the track
//     <!-- table: NAME -->
//
// Files and functions are named as in C++. Each track's part starts with <!-- in: ID -->, and all
// but C++ are folded.
std::string refreshed(const fs::path& page);

}  // namespace kit2048
