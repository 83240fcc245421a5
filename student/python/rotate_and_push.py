"""Chapter 4: rotate and push down.        Read it with: kit2048 read 4

This function already gives right answers, but it says the same thing three times over.
The kit supplies these two:

    push_down(board)           the board after the move down
    rotate_clockwise(board)    the board after a quarter turn

TODO: rewrite it so that tiles slide and merge only inside one call of push_down.
Any such design passes: you may turn the board, mirror it or transpose it.
"""
from game import Board, Direction
from merge_line import merge_line
from push_down import push_down
from rotate import rotate_clockwise


def rotate_and_push(board: Board, direction: Direction) -> Board:
    if direction == Direction.LEFT:
        return [merge_line(row) for row in board]
    if direction == Direction.RIGHT:
        return [merge_line(row[::-1])[::-1] for row in board]
    if direction == Direction.UP:
        columns = [merge_line(list(column)) for column in zip(*board)]
        return [list(row) for row in zip(*columns)]
    return push_down(board)
