// How a sentence names a direction, or a part of the course.
#pragma once

#include "base/sentence.hpp"
#include "reference/board.hpp"

namespace kit2048 {

Sentence spoken(Direction direction);
Sentence spoken(const std::vector<Direction>& directions);

// The order in which people list them.
inline constexpr std::array directions_by_axis{Direction::left, Direction::right, Direction::up,
                                               Direction::down};

struct Section {
    std::string anchor;  // As in a link to it.
    int chapter;
    std::string heading;
};

// The sections of the chapters that the kit sends people to.
const std::vector<Section>& sections();

// Throws an InputError if it is not one of sections().
const Section& find_section(std::string_view anchor);

// See chapter 1, "Merge once".
Sentence see(std::string_view anchor);

}  // namespace kit2048
