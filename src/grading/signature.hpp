// What to give each parameter of a student's function.
#pragma once

#include "base/input_error.hpp"
#include "languages/program.hpp"

namespace kit2048 {

// The kit cannot call the function. The sentence says why.
class Uncallable : public InputError {
public:
    using InputError::InputError;
};

// With the shapes that can be called.
[[noreturn]] void throw_uncallable(const CalledFunction& function, const Sentence& reason);

struct Signature {
    std::string roles;                       // As a Callee has them.
    std::string direction_kind{};            // Empty if it takes none.
    std::vector<std::string> enumerators{};  // That the direction may be.
    // What its type has room for. 0 if the type does not say.
    int most_rows = 0;
    int most_columns = 0;
    bool knows_size = true;  // If not, it is for boards or lines of just one size.
    bool takes_rectangles = true;
};

// `description` is what the caller printed for "describe". Throws Uncallable.
Signature signature_from(std::string_view description, const Callee& callee);

}  // namespace kit2048
