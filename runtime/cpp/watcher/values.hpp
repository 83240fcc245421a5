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
    std::string lines{};  // Of the values that are new or have changed.

    void at(const Variable& variable, Written& written);
    void at_result(const Function& function, Address result);
};

// Leads to the cells of a board, counted row after row, or of a list.
struct Cursor {
    std::size_t board_size;
    std::size_t margin;  // Rows and columns before the board, where there is room for them.
    Address frame_base;
    int layer;
    bool is_list;

    // 0 if there is no such cell.
    Address cell_at(const Route& route, Address variable, std::size_t cell) const;
};

// As the trace spells it.
std::string name_of(const Route& route, const std::string& layer);

// " NAME=VALUE" for each that is a short and simple value.
std::string arguments_text(const Function& function, Address frame_base);

// Whether the function, which is about to be left, returns a grid or a list.
bool gives_result(const Function& function);

}  // namespace kit2048::watcher
