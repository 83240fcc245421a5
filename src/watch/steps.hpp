// One run as whole moves, for a reader to go through.
#pragma once

#include "watch/experiments/replay.hpp"
#include "watch/scene.hpp"

namespace kit2048 {

struct PlayedMove {
    int moment;
    int line;   // That made it.
    int depth;  // The fewest moves that lead to its board, and 0 for the given board.
    Direction direction;
    Board before;
    Board after;
    Board correct;  // It differs from `after` only if an experiment has proved the step guilty.
    Shape shape;
    Shape parent;
};

struct Playthrough {
    std::vector<PlayedMove> moves;  // Each that makes a new board, in the order of play.
    bool is_cut;
};

Playthrough playthrough_of(const Watcher& watcher, const Observation& seen, const Replay& replay);

std::vector<Sighting> sightings_of(const Playthrough& playthrough);

// A line for each board, under the one that it is a move of, as deep as fits.
Sentence tree_of(const Playthrough& playthrough);

}  // namespace kit2048
