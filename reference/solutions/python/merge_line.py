"""Chapter 1: the line stack."""
from game import Line


def merge_line(line: Line) -> Line:
    stack: Line = []
    top_is_merged = False  # Only the top can merge next, so only its flag matters.
    for tile in line:
        if tile == 0:
            continue
        if stack and stack[-1] == tile and not top_is_merged:
            stack[-1] *= 2
            top_is_merged = True
        else:
            stack.append(tile)
            top_is_merged = False
    return stack + [0] * (len(line) - len(stack))
