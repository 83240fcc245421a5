"""Chapter 8: depth-first search that leaves out the branches that cannot matter."""
from game import Direction
from position import Position


def improve(best: int, position: Position, moves_left: int) -> int:
    largest = position.largest()
    best = max(best, largest)
    # A move at most doubles the largest tile. With no moves left, this always holds.
    if largest << moves_left <= best:
        return best
    for direction in Direction:
        played = position.play(direction)
        if played != position:
            best = improve(best, played, moves_left - 1)
    return best


def best_pruned(position: Position, moves: int) -> int:
    return improve(0, position, moves)
