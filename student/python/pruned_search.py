"""Chapter 8: search ten moves.        Read it with: kit2048 read 8"""
from game import Direction
from position import Position


def best_pruned(position: Position, moves: int) -> int:
    """Returns the largest tile that at most `moves` moves can leave on the board.

    `moves` is from 0 to 10, and the check counts the moves that you play. A Position hides its
    cells, and offers:

        position.play(direction)    the position after one move
        position.largest()          its largest tile
        position == other           whether the two have the same cells
    """
    # TODO: search depth first, and leave out the branches that cannot matter.
    return 0
