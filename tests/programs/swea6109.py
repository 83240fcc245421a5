""" Correct: turn, push left, and turn back."""
from itertools import groupby

TURNS = {"left": 0, "down": 1, "right": 2, "up": 3}


def turned(grid, turns):
    for _ in range(turns):
        grid = list(zip(*grid[::-1]))
    return grid


def pushed(row):
    out = []
    for tile, run in groupby(filter(None, row)):
        pairs, odd = divmod(len(list(run)), 2)
        out += [2 * tile] * pairs + [tile] * odd
    return out + [0] * (len(row) - len(out))


for case in range(1, int(input()) + 1):
    size, way = input().split()
    board = [list(map(int, input().split())) for _ in range(int(size))]
    board = [pushed(row) for row in turned(board, TURNS[way])]
    print(f"#{case}")
    for row in turned(board, 4 - TURNS[way]):
        print(*row)
