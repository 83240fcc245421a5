// The solver's operations, a tile at a time. Read this before avx2_kernel.cpp.
#include <algorithm>

#include "reference/solver/grid.hpp"

namespace kit2048::solver {
namespace {

bool push_tiles_up(const Grid& from, bool upside_down, Grid& to) {
    const auto row_at = [&](int row) -> const Row& {
        return from.rows[upside_down ? from.height - 1 - row : row];
    };
    std::fill_n(to.rows.begin(), from.height, Row{});
    to.width = from.width;
    to.height = 0;
    bool changed = false;
    for (int column = 0; column < from.width; ++column) {
        int filled = 0;
        int may_merge = 0;
        for (int row = 0; row < from.height; ++row) {
            const std::uint8_t tile = row_at(row)[column];
            if (tile == 0) {
                continue;
            }
            if (tile == may_merge) {
                ++to.rows[filled - 1][column];
                may_merge = 0;
            } else {
                to.rows[filled++][column] = tile;
                may_merge = tile;
            }
            changed = changed || filled != row + 1;
        }
        to.height = std::max(to.height, filled);
    }
    return changed;
}

void transpose_tiles(const Grid& from, Grid& to) {
    to.height = from.width;
    to.width = from.height;
    std::fill_n(to.rows.begin(), to.height, Row{});
    for (int row = 0; row < from.height; ++row) {
        for (int column = 0; column < from.width; ++column) {
            to.rows[column][row] = from.rows[row][column];
        }
    }
}

int weigh_tiles(const Grid& grid, int floor) {
    int weight = 0;
    for (int row = 0; row < grid.height; ++row) {
        for (int column = 0; column < grid.width; ++column) {
            weight += (1 << std::max(grid.rows[row][column] - floor, 0)) / 2;
        }
    }
    return weight;
}

bool holds_tile(const Grid& grid, int exponent) {
    return std::any_of(grid.rows.begin(), grid.rows.begin() + grid.height,
                       [&](const Row& row) { return std::ranges::count(row, exponent) > 0; });
}

}  // namespace

const Kernel& portable_kernel() {
    static constexpr Kernel kernel{push_tiles_up, transpose_tiles, weigh_tiles, holds_tile};
    return kernel;
}

}  // namespace kit2048::solver
