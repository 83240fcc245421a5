# The squeezed row is not padded back to its length, and the result is never printed.
def quarter_turn(grid):
    turned = [row[:] for row in grid]
    for r in range(size):
        for c in range(size):
            turned[c][size - 1 - r] = grid[r][c]
    return turned

def squeeze(row):
    tiles = [t for t in row if t]
    for k in range(len(tiles) - 1):
        if tiles[k] == tiles[k + 1]:
            tiles[k], tiles[k + 1] = tiles[k] * 2, 0
    return [t for t in tiles if t]

def explore(grid, left):
    best = max(max(row) for row in grid)
    for _ in range(4 if left else 0):
        best = max(best, explore([squeeze(row) for row in grid], left - 1))
        grid = quarter_turn(grid)
    return best

size = int(input())
explore([list(map(int, input().split())) for _ in range(size)], 5)
# Expect boj12100: -; - quarter_turn:6 seen
