#pragma once

#include "base/text.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"

namespace kit2048 {

// "method" for a right move, and "mistake/variant" for a wrong one.
inline const Move& move_named(std::string_view name) {
    const auto words = split(name, "/");
    const int index = to_int(words.back()).value();
    return words.size() == 1 ? methods().at(index).move
                             : find_mistake(words.front()).variants.at(index).move;
}

}  // namespace kit2048
