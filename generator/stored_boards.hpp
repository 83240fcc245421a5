// Boards for the search problems that are too rare to find, or too slow to answer, on every run.
// tools/find_boards.cpp finds them.
#pragma once

#include "reference/board.hpp"

namespace kit2048 {

enum class Purpose {
    steps,     // It requires steps: see coverage.hpp.
    mistakes,  // It shows catalogued mistakes that the others miss.
    doubling,  // Its largest tile doubles in each of the last four moves, so a bound must be exact.
    timing,    // Textbook pruning is slow on it.
    short_win,  // A move fewer or more gives the same answer, and wrong moves do not.
    gap,        // It shows mistakes that the rest of a suite shows too seldom.
};

struct StoredBoard {
    int moves;
    Purpose purpose;
    int answer;
    Board board;
};

std::vector<StoredBoard> stored_boards(int moves);

// Those that a suite has in place of the boards for mistakes. They are fewer, and suit its groups.
std::vector<StoredBoard> chosen_boards(int moves);

// As a line of stored_boards.inc or chosen_boards.inc.
std::string source_line(const StoredBoard& stored);

}  // namespace kit2048
