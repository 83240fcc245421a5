// Boards from a run, drawn to show what was seen and no more.
#pragma once

#include "judge/observation.hpp"
#include "watch/scene.hpp"
#include "watch/suspects/suspect.hpp"

namespace kit2048 {

// A board, what the program made of it, and the move that it should be.
Scene scene_of_move(const Sentence& caption, const Board& before, const Board& after,
                    const Board& correct, Direction direction);

// The clearest of the guilty one's wrong steps.
Scene scene_of(const Suspect& guilty, const Rules& rules);

// What a failed search was seen to hold, or never to hold. It accuses no place, and may be empty.
Scene scene_of_facts(const Run& run, Boards& boards, const Observation& failure);

}  // namespace kit2048
