"""What the kit supplies to the exercises. A check uses the kit's own copy of this file."""
from collections.abc import Callable
from enum import IntEnum

Line = list[int]  # One row or column. 0 is a gap.
Board = list[Line]  # A square: board[row][column], with row 0 at the top.


class Direction(IntEnum):
    """In clockwise order."""

    LEFT = 0
    UP = 1
    RIGHT = 2
    DOWN = 3


Move = Callable[[Board, Direction], Board]  # Anything that plays one move.


def turned_clockwise(direction: Direction) -> Direction:
    """Where an arrow points after a quarter turn: left becomes up."""
    return Direction((direction + 1) % 4)


def largest_tile(board: Board) -> int:
    return max([max(row) for row in board])


def tiles_of(line: Line) -> Line:
    """The line without its gaps."""
    return [tile for tile in line if tile != 0]


def line_from_wall(board: Board, direction: Direction, index: int) -> Line:
    """Row or column `index`, read from the wall outwards."""
    is_row = direction in (Direction.LEFT, Direction.RIGHT)
    line = board[index][:] if is_row else [row[index] for row in board]
    return line if direction in (Direction.LEFT, Direction.UP) else line[::-1]
