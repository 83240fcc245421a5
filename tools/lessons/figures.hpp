// The pictures in the chapters. Every result in them is computed by the reference.
#pragma once

#include <optional>

#include "judge/picture.hpp"
#include "tools/lessons/pruning.hpp"

namespace kit2048 {

enum class Highlight { wrong, look_here };

struct Panel {
    Picture picture;
    std::optional<Direction> wall{};    // The side that the tiles move towards.
    Highlight mark = Highlight::wrong;  // What the picture's marked cells mean.
};

// Of a search tree: the board after one move, and the boards after a second.
struct Bough {
    Panel first;
    std::vector<Panel> next{};
    std::optional<Sentence> cut{};  // Why the second moves are never played.
};

struct Figure {
    std::string name;
    std::vector<Panel> panels;
    std::vector<Bough> branches{};     // If it is a tree, whose root is the one panel.
    std::optional<Pruning> pruning{};  // If it is a tree.
    std::string moves_as{};  // Its kind in assets/report/figures.js, if it moves in a browser.
};

// With every cell marked that holds `tile`.
Picture marking_tiles(Picture picture, int tile);

std::vector<Figure> figures();

}  // namespace kit2048
