""" Correct: every sequence of five moves."""
import itertools
import sys

Grid = list[list[int]]


def merged(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile]
    out: list[int] = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (len(line) - len(out))


def moved(grid: Grid, direction: str) -> Grid:
    if direction in "UD":
        columns = [list(column) for column in zip(*grid)]
        columns = moved(columns, "L" if direction == "U" else "R")
        return [list(row) for row in zip(*columns)]
    step = 1 if direction == "L" else -1
    return [merged(row[::step])[::step] for row in grid]


def main() -> None:
    n = int(sys.stdin.readline())
    start = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    best = 0
    for sequence in itertools.product("LURD", repeat=5):
        grid = start
        for direction in sequence:
            grid = moved(grid, direction)
        best = max(best, *(max(row) for row in grid))
    print(best)


main()
