// What an experiment has to show: a fault, its places in the code, and boards that it held.
#pragma once

#include "judge/picture.hpp"
#include "reference/mistakes/mistake.hpp"

namespace kit2048 {

// Stands for a function where the code is in none, as at the top of a script.
inline constexpr std::string_view top_level = "<module>";

enum class Proof {
    repair,  // An edit here passed.
    replay,  // Correcting this step cured the fault.
    seen,    // The program crashed or hung at this very line.
};

// A place in the student's code that an experiment accuses.
struct Location {
    std::string file;
    int line = 0;
    std::string function;
    Sentence note;
    std::string code{};            // That line.
    std::optional<Proof> proof{};  // A stored result may be older than proofs.

    bool is_top_level() const { return function == top_level; }
    Sentence sentence() const {
        const std::vector<Argument> facts{
            {"file", file}, {"line", line}, {"function", function}, {"note", note}};
        return is_top_level() || function.empty()
                   ? say("{file}, line {line}: {note}.", facts)
                   : say("{file}, line {line}, in {function}: {note}.", facts);
    }
};

// Boards that the program was seen to hold.
struct Scene {
    Sentence caption{};
    std::vector<Picture> pictures{};
    // If set, the picture "correct" is this move of the picture "before".
    std::optional<Direction> direction{};
};

struct Fault {
    std::optional<Cause> cause{};  // None for input and output, or if no experiment told it.
    Sentence headline{};
    std::vector<Location> locations{};
    Scene scene{};
    Sentence effect{};  // How far the program gets with this and the earlier faults corrected.
};

// One step through a run.
struct Sighting {
    int line;
    Scene scene;
    bool is_wrong = false;
};

}  // namespace kit2048
