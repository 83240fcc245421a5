// The pictures in the chapters. Every result in them is computed by the reference.
#pragma once

#include <optional>

#include "judge/picture.hpp"

namespace kit2048 {

struct Panel {
    Picture picture;
    std::optional<Direction> wall{};  // The side that the tiles move towards.
};

struct Figure {
    std::string name;
    std::vector<Panel> panels;
};

std::vector<Figure> figures();

}  // namespace kit2048
