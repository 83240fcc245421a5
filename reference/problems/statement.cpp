#include "reference/problems/statement.hpp"

namespace kit2048 {

Statement statement_of(const Problem& problem) {
    const std::string size = std::to_string(problem.max_size);
    const std::string size_range = "from " + std::to_string(problem.min_size) + " to " + size;
    const std::string cells = " A cell is 0 for a gap, or a power of two from 2 to " +
                              std::to_string(largest_input_tile) +
                              ". Numbers on a line are separated by one space.";
    const Board sample{{2, 2, 4, 0}, {0, 4, 0, 4}, {8, 8, 8, 0}, {2, 0, 0, 16}};

    Statement statement;
    statement.rules =
        "A square board holds numbered tiles. A move slides every tile as far as it can go to the "
        "left, up, to the right or down. Two equal tiles that meet become one tile of double the "
        "value, and that tile does not merge again in the same move. Of three equal tiles, the two "
        "nearest the wall merge. No new tile appears.";
    switch (problem.layout) {
        case Layout::one_search:
            statement.task = "Find the largest tile that can be on the board after at most " +
                             std::to_string(problem.moves.value()) + " moves.";
            statement.input = "The first line holds the size N, " + size_range +
                              ". N lines of N cells follow, with at least one tile." + cells;
            statement.output = "Print the value of that tile.";
            statement.sample = {{.board = sample, .moves = problem.moves}};
            break;
        case Layout::many_moves:
            statement.task = "Make one move on each of several boards.";
            statement.input = "The first line holds the number of cases T, from 1 to " +
                              std::to_string(problem.max_cases) +
                              ". A case starts with a line that holds the size N, " + size_range +
                              ", and one of the words left, right, up and down. N lines of N "
                              "cells follow; they may all be gaps." +
                              cells;
            statement.output = "For each case print the line \"" + problem.case_label +
                               "\", where x counts the cases from 1, and then the N rows of the "
                               "board after the move.";
            statement.sample = {{sample, Direction::left}, {{{2, 0}, {2, 4}}, Direction::down}};
            break;
        case Layout::one_move:
            statement.task = "Make one move on the board.";
            statement.input = "The input is " + size + " lines of " + size +
                              " cells, and then a line with the direction: 0 for left, 1 for up, 2 "
                              "for right or 3 for down." +
                              cells;
            statement.output = "Print the " + size + " rows of the board after the move.";
            statement.sample = {{sample, Direction::left}};
            break;
    }
    return statement;
}

}  // namespace kit2048
