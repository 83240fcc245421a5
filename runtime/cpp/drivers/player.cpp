// Plays chapter 6's right and wrong moves for a driver in another language, a line at a time.
#include <iostream>

#include "runtime/cpp/drivers/named_move.hpp"
#include "runtime/cpp/protocol.hpp"

int main() {
    using namespace kit2048;
    for (std::string line; std::getline(std::cin, line);) {
        const Call call = decode_calls(line + '\n').at(0);
        const Case item = case_in(call);
        const Board moved = move_named(call.function)(item.board, item.direction);
        std::cout << encode_answer(moved.cells()) << std::flush;
    }
}
