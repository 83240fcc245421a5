// Written against release 1.0.0. It uses something of each header that now forwards to base/.
#include <iostream>

#include "reference/encoding.hpp"
#include "reference/input_error.hpp"
#include "reference/names.hpp"
#include "reference/problems/words.hpp"
#include "reference/text.hpp"

int main() {
    using namespace kit2048;
    std::cout << counted(2, "tile") << ", " << spoken_list({"left", "up"}) << ", "
              << with_hangul_composed(decode_text("\u1112\u1161\u11AB")) << ", "
              << number_within("4", "the size", 1, 20) << ", ";
    try {
        throw InputError(std::string("refused"));
    } catch (const std::runtime_error& error) {
        std::cout << error.what() << '\n';
    }
}
