"""A line rule that leaves out its last zeros, in a file that ends in a game."""
import no_such_graphics  # type: ignore


def merge(line: list[int]) -> list[int]:
    merged: list[int] = []
    is_open = False
    for tile in filter(None, line):
        if is_open and merged[-1] == tile:
            merged[-1] *= 2
            is_open = False
        else:
            merged.append(tile)
            is_open = True
    return merged


def slide(board: list[list[int]], direction: int) -> tuple[list[list[int]], bool]:
    """1 is up, 2 down, 3 left and 4 right."""
    lines = board if direction > 2 else [list(column) for column in zip(*board)]
    step = 1 if direction % 2 else -1
    lines = [(merge(line[::step]) + [0] * len(line))[:len(line)][::step] for line in lines]
    moved = lines if direction > 2 else [list(row) for row in zip(*lines)]
    print("moved", direction)
    return moved, moved != board


no_such_graphics.run(slide, input())
