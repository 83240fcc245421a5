#pragma once

#include <fstream>
#include <functional>
#include <iostream>

#include "base/input_error.hpp"
#include "system/files.hpp"

namespace kit2048 {

// Calls `read` with the file, or with stdin for "-", and a name for messages.
inline void with_input(const std::string& path,
                       const std::function<void(std::istream&, const std::string&)>& read) {
    if (path == "-") {
        read(std::cin, "stdin");
        return;
    }
    std::ifstream file(path, std::ios::binary);
    if (!file || fs::is_directory(path)) {
        throw_file_error(FileAction::read, path, file ? EISDIR : errno);
    }
    read(file, path);
}

}  // namespace kit2048
