"""The move down, which the kit supplies from chapter 4 on."""
from game import Board
from merge_line import merge_line


def push_down(board: Board) -> Board:
    columns = [merge_line(list(column)) for column in zip(*reversed(board))]
    return [list(row) for row in zip(*columns)][::-1]
