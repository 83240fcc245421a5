#include "tools/lessons/listings.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace kit2048 {

std::string definition_in(std::string_view source, std::string_view name) {
    std::string definition;
    for (const std::string_view line : lines_of(source)) {
        const bool opens = !line.starts_with(' ') && !line.starts_with('/') &&
                           std::ranges::count(split(line, " (,"), name) > 0;
        if (opens || !definition.empty()) {
            definition.append(line).append("\n");
        }
        if (line == "}" && !definition.empty()) {
            return definition;
        }
    }
    throw std::invalid_argument("there is no definition of " + std::string(name));
}

}  // namespace kit2048
