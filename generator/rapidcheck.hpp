// The kit's boards as RapidCheck generators. They shrink by cropping, clearing and halving.
#pragma once

#include <string_view>

#include <rapidcheck.h>

#include "reference/board.hpp"

namespace kit2048::gen {

// Boards of every family that is not only for searches.
rc::Gen<Board> boards(int min_size = 1, int max_size = 20);

// Boards of one family. `moves` matters to the families that are for searches.
rc::Gen<Board> boards_of(std::string_view family, int min_size, int max_size, int moves = 5);

rc::Gen<Direction> directions();

}  // namespace kit2048::gen

// These let a property take a Board or a Direction as a parameter.
template <>
struct rc::Arbitrary<kit2048::Board> {
    static Gen<kit2048::Board> arbitrary() { return kit2048::gen::boards(); }
};

template <>
struct rc::Arbitrary<kit2048::Direction> {
    static Gen<kit2048::Direction> arbitrary() { return kit2048::gen::directions(); }
};
