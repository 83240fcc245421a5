"""Chapter 7: search five moves.        Read it with: kit2048 read 7

Both return the largest tile that at most `moves` moves can leave on the board. `moves` is from
0 to 5. The kit supplies:

    rotate_and_push(board, direction)    a new board, after one move
    largest_tile(board)                  its largest tile
    list(Direction)                      the four directions
"""
from game import Board, Direction, largest_tile
from rotate_and_push import rotate_and_push


def best_of_every_sequence(board: Board, moves: int) -> int:
    # TODO: play each sequence of directions, always starting from `board`.
    return 0


def best_depth_first(board: Board, moves: int) -> int:
    # TODO: play one move, and let a recursive call do the rest.
    return 0
