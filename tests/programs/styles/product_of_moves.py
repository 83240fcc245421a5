# Correct for boj12100: the top of the script plays every sequence of five moves.
from itertools import product


def move(board: list[list[int]], way: str) -> None:
    places = range(n) if way in "LU" else range(n - 1, -1, -1)
    for line in range(n):
        cells = [(line, place) if way in "LR" else (place, line) for place in places]
        filled = waiting = 0
        for r, c in cells:
            tile = board[r][c]
            if tile == 0:
                continue
            board[r][c] = 0
            if tile == waiting:
                waiting = 0
            else:
                waiting = tile
                filled += 1
            to_r, to_c = cells[filled - 1]
            board[to_r][to_c] += tile


n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for ways in product("LRUD", repeat=5):
    current = [row[:] for row in start]
    for direction in ways:
        move(current, direction)
    best = max(best, max(max(row) for row in current))
print(best)
