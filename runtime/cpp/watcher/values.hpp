// The lines of the trace that tell of values.
#pragma once

#include "runtime/cpp/watcher/symbols.hpp"

namespace kit2048::watcher {

using Cells = std::vector<std::int64_t>;

// What was last written of each of a route's values: its layers, or its list and its flat grid.
using Written = std::map<std::pair<const Route*, std::size_t>, Cells>;

// One look at the variables of the running function.
struct Look {
    std::size_t board_size;
    Address frame_base;
    bool wants_all_lists;
    std::string lines{};  // Of the values that are new or have changed.
    bool has_grid = false;

    void at(const Variable& variable, Written& written);
    void at_result(const Function& function, Address result);
};

// " NAME=VALUE", or nothing if it is not a short and simple value.
std::string argument_text(const Variable& argument, Address frame_base);

}  // namespace kit2048::watcher
