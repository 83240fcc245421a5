# Wrong: it skips moves that change nothing, and scores only after the fifth.
import re


def left(row):
    text = " ".join(f"<{tile}>" for tile in row if tile)
    text = re.sub(r"<(\d+)> <\1>", lambda pair: str(2 * int(pair[1])), text)
    return (*map(int, re.findall(r"\d+", text)), *[0] * n)[:n]


def neighbours(grid):
    for _ in range(4):
        grid = tuple(zip(*grid[::-1]))
        pushed = tuple(map(left, grid))
        if pushed != grid:
            yield pushed


n = int(input())
level = {tuple(tuple(map(int, input().split())) for _ in range(n))}
for _ in range(5):
    level = {after for grid in level for after in neighbours(grid)}
print(max((max(map(max, grid)) for grid in level), default=0))
