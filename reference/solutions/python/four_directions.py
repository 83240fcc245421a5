"""Chapter 2: one function for each direction. Only the order of the cells differs."""
from game import Board
from merge_line import merge_line


def move_left(board: Board) -> Board:
    return [merge_line(row) for row in board]


def move_up(board: Board) -> Board:
    columns = [merge_line(list(column)) for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


def move_right(board: Board) -> Board:
    return [merge_line(row[::-1])[::-1] for row in board]


def move_down(board: Board) -> Board:
    columns = [merge_line(list(column)[::-1])[::-1] for column in zip(*board)]
    return [list(row) for row in zip(*columns)]
