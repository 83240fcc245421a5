"""Chapter 7: the largest tile within a few moves, found in two ways."""
from itertools import product

from game import Board, Direction, largest_tile
from rotate_and_push import rotate_and_push


def best_of_every_sequence(board: Board, moves: int) -> int:
    best = 0
    for sequence in product(Direction, repeat=moves):
        played = board
        for direction in sequence:
            played = rotate_and_push(played, direction)
        # No move lowers the largest tile, so the last board speaks for the whole sequence.
        best = max(best, largest_tile(played))
    return best


def best_depth_first(board: Board, moves: int) -> int:
    """Sequences that start alike share their first moves: 1,364 for five, instead of 5,120."""
    if moves == 0:
        return largest_tile(board)
    return max(
        best_depth_first(rotate_and_push(board, direction), moves - 1) for direction in Direction
    )
