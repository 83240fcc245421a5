"""Chapter 5: a tile at a time.        Read it with: kit2048 read 5"""
from game import Board, Direction


def tile_walk(board: Board, direction: Direction) -> Board:
    """Returns the board after one move, without lines and without turning.

    Each tile walks, a cell at a time, until it hits something. A second grid, or a set, marks the
    cells that hold a merged tile.

        direction                    is also 0, 1, 2 or 3, for left, up, right or down
        [row[:] for row in board]    a copy of the board
    """
    # TODO: walk every tile, starting with those nearest the wall.
    return board
