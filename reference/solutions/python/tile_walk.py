"""Chapter 5: each tile walks, a cell at a time, until it hits something."""
from itertools import product

from game import Board, Direction

STEPS = {
    Direction.LEFT: (0, -1),
    Direction.UP: (-1, 0),
    Direction.RIGHT: (0, 1),
    Direction.DOWN: (1, 0),
}

Cell = tuple[int, int]


def walk(board: Board, merged: set[Cell], cell: Cell, step: Cell) -> None:
    """`merged` holds the cells whose tile was made in this move."""
    row, column = cell
    tile, board[row][column] = board[row][column], 0
    while 0 <= row + step[0] < len(board) and 0 <= column + step[1] < len(board):
        next_row, next_column = row + step[0], column + step[1]
        ahead = board[next_row][next_column]
        if ahead == tile and (next_row, next_column) not in merged:
            board[next_row][next_column] *= 2
            merged.add((next_row, next_column))
            return
        if ahead != 0:
            break
        row, column = next_row, next_column
    board[row][column] = tile


def tile_walk(board: Board, direction: Direction) -> Board:
    cells = list(product(range(len(board)), range(len(board))))
    # The tiles nearest the wall go first, to make room for the ones behind them.
    if direction in (Direction.RIGHT, Direction.DOWN):
        cells.reverse()
    moved = [row[:] for row in board]
    merged: set[Cell] = set()
    for row, column in cells:
        if moved[row][column] != 0:
            walk(moved, merged, (row, column), STEPS[direction])
    return moved
