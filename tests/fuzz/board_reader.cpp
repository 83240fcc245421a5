// Whatever is read can be written and read again, and the strict and the tolerant reader agree.
#include <sstream>

#include "base/encoding.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "fuzz.hpp"
#include "reference/problems/read.hpp"
#include "reference/problems/validate.hpp"
#include "reference/problems/write.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    for (const char* id :
         {"boj12100", "super2048", "kattis2048", "rectangle", "rocks", "fibonacci"}) {
        const Problem& problem = find_problem(id);
        std::istringstream strict(bytes);
        const bool is_valid = !violation_in(problem, strict);
        Input input;
        try {
            input = read_input(problem, decode_text(bytes), "input");
        } catch (const InputError& error) {
            require(!is_valid && printable(error.what()) == error.what());
            continue;
        }
        const std::string written = input_text(problem, input);
        require(is_valid == (written == bytes && is_legal(problem, input)));
        require(read_input(problem, written, "input") == input);
    }
}
