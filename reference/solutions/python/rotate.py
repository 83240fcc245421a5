"""Chapter 3: a quarter turn. Each column, read from the bottom up, becomes a row."""
from game import Board


def rotate_clockwise(board: Board) -> Board:
    return [list(column) for column in zip(*reversed(board))]
