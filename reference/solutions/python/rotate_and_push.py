"""Chapter 4: turn the wall to the bottom, push down, and complete the circle."""
from game import Board, Direction
from push_down import push_down
from rotate import rotate_clockwise

TURNS_TO_BOTTOM = {Direction.DOWN: 0, Direction.RIGHT: 1, Direction.UP: 2, Direction.LEFT: 3}


def after_turns(board: Board, turns: int) -> Board:
    for _ in range(turns):
        board = rotate_clockwise(board)
    return board


def rotate_and_push(board: Board, direction: Direction) -> Board:
    turns = TURNS_TO_BOTTOM[direction]
    return after_turns(push_down(after_turns(board, turns)), 4 - turns)
