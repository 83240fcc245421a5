"""Chapter 6: state the laws.        Read it with: kit2048 read 6

Each function is handed some move, which may be right or wrong. It plays it, as in
`moved = move(board, direction)`, and returns whether the law held. The kit supplies:

    line_from_wall(board, direction, index)    a row or column, read from the wall outwards
    tiles_of(line)                             the line without its gaps
    rotate_clockwise(board)                    the board after a quarter turn
    turned_clockwise(direction)                the direction after a quarter turn

TODO: write all four. A law that is always true catches nothing.
"""
from game import Board, Direction, Move, line_from_wall, tiles_of, turned_clockwise
from rotate import rotate_clockwise


def conserves_sum(move: Move, board: Board, direction: Direction) -> bool:
    """The tiles add up to the same sum before and after the move."""
    return True


def leaves_no_gaps(move: Move, board: Board, direction: Direction) -> bool:
    """After the move, no line has a gap between the wall and a tile."""
    return True


def rotation_invariant(move: Move, board: Board, direction: Direction) -> bool:
    """Turning the board and the direction together turns the result."""
    return True


def merges_once(move: Move, board: Board, direction: Direction) -> bool:
    """From the wall, each tile after the move is the next tile before it, or the next two if they
    are equal, added up."""
    return True
