// For the tracks other than C++: a tile_walk that asks the learner's own, in its driver.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <unistd.h>

#include "reference/exercises.hpp"
#include "runtime/cpp/drivers/borrowed.hpp"
#include "runtime/cpp/protocol.hpp"

namespace kit2048 {
namespace {

struct Pipes {
    int calls;
    std::FILE* answers;
};

Pipes start_driver() {
    std::array<int, 2> calls{};
    std::array<int, 2> answers{};
    if (pipe(calls.data()) != 0 || pipe(answers.data()) != 0) {
        std::abort();
    }
    if (fork() == 0) {
        dup2(calls[0], STDIN_FILENO);
        dup2(answers[1], answer_descriptor);
        closefrom(answer_descriptor + 1);
        execl("/bin/sh", "sh", "-c", std::getenv("KIT2048_DRIVER"), nullptr);
        std::_Exit(1);
    }
    close(answers[1]);
    return {calls[1], fdopen(answers[0], "r")};
}

}  // namespace

Board tile_walk(const Board& board, Direction direction) {
    static const Pipes driver = start_driver();
    dprintf(driver.calls, "%s", encode_call({"tile_walk", numbers_of({board, direction})}).c_str());
    std::array<char, 1 << 16> line{};
    const bool has_answered = std::fgets(line.data(), line.size(), driver.answers) != nullptr;
    const Answer cells = has_answered ? decode_answers(line.data()).at(0) : Answer();
    if (!has_answered || cells == borrowed_answer) {
        std::cout << "Your walk gave no board of its own for the move " << direction << " on\n"
                  << board << std::flush;
        std::_Exit(1);
    }
    return board_of(cells, board.size());
}

}  // namespace kit2048
