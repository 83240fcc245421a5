// What a student's function takes for each direction.
#pragma once

#include "grading/signature.hpp"
#include "judge/contestant.hpp"

namespace kit2048 {

struct DirectionValues {
    std::array<std::string, 4> values;
    Sentence reason{};  // Why these, unless their names say so.
};

// An enum's are known by their names. `given` are the problem's words, if one was named. Otherwise
// it tries the usual words and numbers, and takes those with which the moves come out best.
DirectionValues direction_values(const Contestant& contestant, const Signature& signature,
                                 const std::optional<std::array<std::string, 4>>& given);

}  // namespace kit2048
