#include "report/moving_figure.hpp"

#include <nlohmann/json.hpp>

#include "reference/vocabulary.hpp"
#include "report/mustache.hpp"

namespace kit2048 {
namespace {

// The templates are handed over whole, and the script fills in their {names}.
std::vector<Argument> words() {
    return {
        {"left", spoken(Direction::left)},
        {"up", spoken(Direction::up)},
        {"right", spoken(Direction::right)},
        {"down", spoken(Direction::down)},
        {"yours", say("Yours to change")},
        {"help", say("Click a cell to change it. By keyboard, the arrows choose a cell, + doubles "
                     "it, - halves it and 0 empties it.")},
        {"cell", say("row {row}, column {column}: {tile}")},
        {"gap", say("gap")},
        {"size", say("Size")},
        {"direction", say("Direction")},
        {"reset", say("Reset")},
        {"back", say("Back")},
        {"next", say("Next")},
        {"step", say("Step {number} of {count}")},

        {"to_read", say("still to read")},
        {"stack", say("the stack")},
        {"stack_start", say("The stack is empty. Read from the wall, and pass over the gaps.")},
        {"push_first", say("Read {tile}. The stack is empty, so push it.")},
        {"push_unequal", say("Read {tile}. The top is {top}, which differs, so push it.")},
        {"push_finished", say("Read {tile}. The top is equal, but a merge made it, so push.")},
        {"merge", say("Read {tile}. The top is equal and has not merged, so they make {sum}.")},
        {"add_gaps", say("Every tile has been read. Add the gaps.")},

        {"turn_start", say("The move is {direction}. The bar is the wall that the tiles go to.")},
        {"turn", say("Turn clockwise. The wall turns with the board.")},
        {"push_down", say("The wall is at the bottom. Push down.")},
        {"turn_on", say("Turn clockwise again, on the way back.")},
        {"turned_back", say("That was the fourth turn, so the board stands as it was given.")},

        {"walk_start", say("The tile nearest the wall goes first.")},
        {"walk_on", say("The cell ahead is a gap, so the {tile} steps into it.")},
        {"walk_merge", say("The {tile} meets an equal tile. They make {sum}, which is flagged.")},
        {"stop_wall", say("The {tile} is at the wall, and stops.")},
        {"stop_unequal", say("The {tile} stops, because the {ahead} ahead differs.")},
        {"stop_flagged", say("The {tile} stops, because the tile ahead is flagged as merged.")},
        {"walk_end", say("Every tile has walked.")},
        {"merged", say("* marks a tile that a merge has made.")},

        {"moves", say("Moves")},
        {"skip_idle", say("Skip moves that change nothing")},
        {"use_bound", say("Cut by the bound")},
        {"count", say("Moves played: {played} of {all}. Largest tile: {best}.")},
        {"example", say("Example: {size}×{size}, {moves} moves")},
        {"given", say("given")},
        {"below", say("moves from here: {played}")},
        {"ringed", say("The best tiles are ringed. Open a board to see the moves from it.")},
        {"cut_idle", say("cut: nothing moved")},
        {"cut_bound", say("cut: at most {bound}, and we have {best}")},
    };
}

}  // namespace

std::string moving_figure(const std::string& start, const std::string& image) {
    nlohmann::json templates;
    for (const auto& [name, sentence] : words()) {
        templates[name] = in_words(sentence);
    }
    return html_from("report/moving_figure",
                     {{"start", start}, {"words", templates.dump()}, {"image", image}});
}

}  // namespace kit2048
