// The ways from a variable to the lists and grids of integers in it.
#pragma once

#include "runtime/cpp/watcher/shapes.hpp"

namespace kit2048::watcher {

// From an object to a part of it: the offsets of members, with a pointer followed between each two.
using Path = std::vector<Address>;

struct Dimension {
    const Shape* sequence;
    Path onward{0};  // From one of its items to the next sequence, or to the integer.
};

struct Route {
    std::string name;            // Up to the first sequence.
    std::string name_of_part{};  // From there on.
    Path start{0};               // To the first sequence.
    std::vector<Dimension> dimensions{};
    const Shape* integer = nullptr;
};

std::vector<Route> routes_from(const std::string& name, const Shape& shape);

}  // namespace kit2048::watcher
