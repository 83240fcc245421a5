// The solver's board, and the three operations that it spends its time in.
#pragma once

#include <array>
#include <cstdint>

namespace kit2048::solver {

inline constexpr int max_side = 32;

// A byte a tile: its exponent, or 0 for a gap. A row fills one 32-byte vector.
using Row = std::array<std::uint8_t, max_side>;

// Empty rows and columns never change a search's answer, so a grid shrinks as tiles merge.
// Cells right of `width` are 0. Rows below `height` are not initialised, and never read.
struct Grid {
    alignas(max_side) std::array<Row, max_side> rows;
    int height;
    int width;
};

// The most moves for which `weight` can count: its weights must fit a byte.
inline constexpr int max_weighed_moves = 8;

struct Kernel {
    // Moves `from` up into `to`; with `upside_down`, flips it first, which makes the move down.
    // Returns whether a tile merged or moved in relation to the others.
    bool (*push_up)(const Grid& from, bool upside_down, Grid& to);

    void (*transpose)(const Grid& from, Grid& to);

    // The sum of the tiles whose exponent is above `floor`, counting the exponent `floor + 1`
    // as 1. No exponent may be more than max_weighed_moves above `floor`.
    int (*weight)(const Grid& grid, int floor);

    bool (*holds)(const Grid& grid, int exponent);
};

const Kernel& portable_kernel();

// Null on a processor without AVX2.
const Kernel* avx2_kernel();

}  // namespace kit2048::solver
