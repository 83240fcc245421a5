// What watching a program has to show: places in its code, and the boards that it held.
#pragma once

#include "judge/picture.hpp"

namespace kit2048 {

// Stands for a function where the code is in none, as at the top of a script.
inline constexpr std::string_view top_level = "<module>";

// A place in the student's code that there is evidence against.
struct Location {
    std::string file;
    int line = 0;
    std::string function;
    Sentence note;
    std::string code{};  // That line.

    bool is_top_level() const { return function == top_level; }
    Sentence sentence() const {
        const std::vector<Argument> facts{
            {"file", file}, {"line", line}, {"function", function}, {"note", note}};
        return is_top_level() ? say("{file}, line {line}: {note}.", facts)
                              : say("{file}, line {line}, in {function}: {note}.", facts);
    }
};

// Boards that the program was seen to hold.
struct Scene {
    Sentence caption{};
    std::vector<Picture> pictures{};
};

// One step through a trace.
struct Sighting {
    int line;
    Scene scene;
};

}  // namespace kit2048
