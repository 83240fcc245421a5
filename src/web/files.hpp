// What the site serves besides its calls: only the kit's own files, and none by a path.
#pragma once

#include <optional>
#include <string>

namespace kit2048 {

struct ServedFile {
    std::string bytes;
    std::string type;
};

// `name` is what follows the token.
std::optional<ServedFile> served_file(const std::string& name);

}  // namespace kit2048
