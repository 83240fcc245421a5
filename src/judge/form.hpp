// The four forms of question: merge a line, turn a board, make a move, and search.
#pragma once

#include "judge/observation.hpp"
#include "judge/picture.hpp"
#include "reference/problems/words.hpp"

namespace kit2048 {

struct Drawing {
    std::vector<Picture> pictures{};  // What was given first.
    std::vector<Picture> winning_moves{};
    bool draws_outputs = false;  // Otherwise the answers have to be shown as text.
};

// All that differs from one form to another. A question of any form is held as a Case, which is
// what the shrinker and the catalogue work on.
struct Form {
    Case (*read)(InputLines&);  // As --input takes it.
    std::string (*print)(const Case&);
    Sentence (*ask)(const Case&);  // "move left", "3 moves", or nothing.
    Drawing (*draw)(const Problem&, const Observation&, const Sentence& caption);
    std::vector<int> (*arguments)(const Case&);  // For a driver.
    Case (*narrow)(const Case&);                 // Leaves out what this form cannot ask.
};

extern const Form line_form;
extern const Form turn_form;
extern const Form move_form;
extern const Form search_form;

// A line is held as the move to the left of a board that has it as its top row.
Case line_case(const Line& line);
Line line_in(const Case& item);

// Throws an InputError that names the file, the line and the cause.
Case read_case(const Form& form, const std::string& text, const std::string& file);

}  // namespace kit2048
