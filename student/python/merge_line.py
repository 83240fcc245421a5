"""Chapter 1: merge a line.        Read it with: kit2048 read 1"""
from game import Line


def merge_line(line: Line) -> Line:
    """Returns the line after its tiles slide and merge towards index 0.

    A Line is a list of ints, and 0 is a gap. The result is as long as `line`.

        [2, 0, 2, 4]  becomes  [4, 4, 0, 0]
    """
    # TODO: slide and merge the tiles.
    return line
