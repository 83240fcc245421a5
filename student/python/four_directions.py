"""Chapter 2: four directions.        Read it with: kit2048 read 2

Each function returns the board after one move. It reads each row or column into a Line, starting
at the wall; calls merge_line, which the kit supplies; and writes the result back.

    len(board)                        N, for a board of N by N cells
    board[row][column]                a cell; row 0 is at the top
    [[0] * n for _ in range(n)]       a new board, full of gaps

TODO: write all four.
"""
from game import Board
from merge_line import merge_line


def move_left(board: Board) -> Board:
    return board


def move_up(board: Board) -> Board:
    return board


def move_right(board: Board) -> Board:
    return board


def move_down(board: Board) -> Board:
    return board
