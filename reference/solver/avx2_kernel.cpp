// The solver's operations on all 32 columns at once. Only these functions are compiled for AVX2,
// so the program still starts on a processor without it.
#include "reference/solver/grid.hpp"

#ifdef __x86_64__
#include <cstring>

#include <immintrin.h>

namespace kit2048::solver {
namespace {

// Operators work on each byte. A comparison gives a mask, of -1 where it holds and 0 elsewhere.
using Bytes = signed char __attribute__((vector_size(max_side)));

[[gnu::target("avx2")]] Bytes load(const Row& row) {
    Bytes bytes;
    std::memcpy(&bytes, row.data(), sizeof bytes);
    return bytes;
}

[[gnu::target("avx2")]] void store(Row& row, Bytes bytes) {
    std::memcpy(row.data(), &bytes, sizeof bytes);
}

[[gnu::target("avx2")]] bool any(Bytes bytes) {
    return _mm256_testz_si256(__m256i(bytes), __m256i(bytes)) == 0;
}

// Drops each column's tile onto the tiles that `grid` has there, where `tiles` has one.
[[gnu::target("avx2"), gnu::always_inline]] inline void stack_up(Grid& grid, int& height,
                                                                 Bytes tiles) {
    if (!any(tiles)) {
        return;
    }
    // Each column is full up to its first gap, so a tile belongs in a gap that has none above it.
    // Work from the bottom, and stop at the first row that no tile has to pass.
    Bytes below{};
    const int last = height;
    int row = last;
    for (; row > 0; --row) {
        const Bytes above = load(grid.rows[row - 1]);
        const Bytes passing = tiles & (above == 0);
        const Bytes landed = below | (tiles ^ passing);
        store(grid.rows[row], landed);
        if (!any(passing)) {
            break;
        }
        tiles = passing;
        below = above;
    }
    if (row == 0) {
        store(grid.rows[0], below | tiles);
    }
    height += any(load(grid.rows[last])) ? 1 : 0;
}

[[gnu::target("avx2")]] bool push_rows_up(const Grid& from, bool upside_down, Grid& to) {
    Bytes waiting{};  // In each column, the last tile, for as long as the next may merge with it.
    Bytes seen_gap{};
    Bytes changed{};
    int height = 0;
    for (int row = 0; row < from.height; ++row) {
        const Bytes tiles = load(from.rows[upside_down ? from.height - 1 - row : row]);
        const Bytes gap = tiles == 0;
        const Bytes merges = (tiles == waiting) & ~gap;
        stack_up(to, height, (waiting - merges) & ~gap);
        waiting = (waiting & gap) | (tiles & ~merges);
        changed |= merges | (seen_gap & tiles);
        seen_gap |= gap;
    }
    stack_up(to, height, waiting);
    to.height = height;
    to.width = from.width;
    return any(changed);
}

// Sixteen rows hold two 16×16 blocks side by side. Four rounds of interleaving transpose both.
using Blocks = std::array<Bytes, 16>;

[[gnu::target("avx2")]] Blocks transposed_blocks(const Grid& grid, int first_row) {
    Blocks blocks;
#pragma GCC unroll 16
    for (int i = 0; i < 16; ++i) {
        blocks[i] = first_row + i < grid.height ? load(grid.rows[first_row + i]) : Bytes{};
    }
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        const Blocks before = blocks;
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            const auto first = __m256i(before[i]);
            const auto second = __m256i(before[i + 8]);
            blocks[2 * i] = Bytes(_mm256_unpacklo_epi8(first, second));
            blocks[2 * i + 1] = Bytes(_mm256_unpackhi_epi8(first, second));
        }
    }
    return blocks;
}

[[gnu::target("avx2")]] void transpose_rows(const Grid& from, Grid& to) {
    const Blocks top = transposed_blocks(from, 0);
    const Blocks bottom = from.height > 16 ? transposed_blocks(from, 16) : Blocks{};
    for (int i = 0; i < 16; ++i) {
        const auto left = __m256i(top[i]);
        const auto right = __m256i(bottom[i]);
        store(to.rows[i], Bytes(_mm256_permute2x128_si256(left, right, 0x20)));
        store(to.rows[i + 16], Bytes(_mm256_permute2x128_si256(left, right, 0x31)));
    }
    to.height = from.width;
    to.width = from.height;
}

[[gnu::target("avx2")]] int weigh_rows(const Grid& grid, int floor) {
    const __m256i weights = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    const __m256i floors = _mm256_set1_epi8(static_cast<char>(floor));
    __m256i sums{};
    for (int row = 0; row < grid.height; ++row) {
        const __m256i above_floor = _mm256_subs_epu8(__m256i(load(grid.rows[row])), floors);
        sums += _mm256_sad_epu8(_mm256_shuffle_epi8(weights, above_floor), __m256i{});
    }
    return static_cast<int>(sums[0] + sums[1] + sums[2] + sums[3]);
}

[[gnu::target("avx2")]] bool holds_in_rows(const Grid& grid, int exponent) {
    Bytes found{};
    for (int row = 0; row < grid.height; ++row) {
        found |= load(grid.rows[row]) == static_cast<signed char>(exponent);
    }
    return any(found);
}

}  // namespace

const Kernel* avx2_kernel() {
    static constexpr Kernel kernel{push_rows_up, transpose_rows, weigh_rows, holds_in_rows};
    return __builtin_cpu_supports("avx2") ? &kernel : nullptr;
}

}  // namespace kit2048::solver

#else

const kit2048::solver::Kernel* kit2048::solver::avx2_kernel() {
    return nullptr;
}

#endif
