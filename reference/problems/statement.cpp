#include "reference/problems/statement.hpp"

namespace kit2048 {

StatementSentences statement_sentences(const Problem& problem) {
    const std::vector<Argument> limits{
        {"min_size", problem.min_size},   {"max_size", problem.max_size},
        {"max_cases", problem.max_cases}, {"moves", problem.moves.value_or(1)},
        {"label", problem.case_label},    {"largest_tile", largest_input_tile}};
    const Board sample{{2, 2, 4, 0}, {0, 4, 0, 4}, {8, 8, 8, 0}, {2, 0, 0, 16}};

    StatementSentences statement;
    statement.rules = say(
        "A square board holds numbered tiles. A move slides every tile as far as it can go to the "
        "left, up, to the right or down. Two equal tiles that meet become one tile of double the "
        "value, and that tile does not merge again in the same move. Of three equal tiles, the two "
        "nearest the wall merge. No new tile appears.");
    switch (problem.layout) {
        case Layout::one_search:
            statement.task =
                say("Find the largest tile that can be on the board after at most {moves} moves.",
                    limits);
            statement.input =
                say("The first line holds the size N, from {min_size} to {max_size}. N lines of N "
                    "cells follow, with at least one tile.",
                    limits);
            statement.output = say("Print the value of that tile.");
            statement.sample = {{.board = sample, .moves = problem.moves}};
            break;
        case Layout::many_moves:
            statement.task = say("Make one move on each of several boards.");
            statement.input = say(
                "The first line holds the number of cases T, from 1 to {max_cases}. A case starts "
                "with a line that holds the size N, from {min_size} to {max_size}, and one of the "
                "words left, right, up and down. N lines of N cells follow; they may all be gaps.",
                limits);
            statement.output =
                say("For each case print the line \"{label}\", where x counts the cases from 1, "
                    "and then the N rows of the board after the move.",
                    limits);
            statement.sample = {{sample, Direction::left}, {{{2, 0}, {2, 4}}, Direction::down}};
            break;
        case Layout::one_move:
            statement.task = say("Make one move on the board.");
            statement.input =
                say("The input is {max_size} lines of {max_size} cells, and then a line with the "
                    "direction: 0 for left, 1 for up, 2 for right or 3 for down.",
                    limits);
            statement.output =
                say("Print the {max_size} rows of the board after the move.", limits);
            statement.sample = {{sample, Direction::left}};
            break;
    }
    const Sentence cells =
        say("A cell is 0 for a gap, or a power of two from 2 to {largest_tile}. Numbers on a line "
            "are separated by one space.",
            limits);
    statement.input = joined({statement.input, cells});
    return statement;
}

Statement statement_of(const Problem& problem) {
    const auto [rules, task, input, output, sample] = statement_sentences(problem);
    return {in_words(rules), in_words(task), in_words(input), in_words(output), sample};
}

}  // namespace kit2048
