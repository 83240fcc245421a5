"""Chapter 3: turn the board.        Read it with: kit2048 read 3"""
from game import Board


def rotate_clockwise(board: Board) -> Board:
    """Returns the board after a quarter turn clockwise. No tile slides or merges.

        2  4     becomes      8  2
        8 16                 16  4
    """
    # TODO: copy each cell to its new place on a new board.
    return board
