# Prints every board that it makes, and beneath that slides each tile by one cell only.
def nudge(grid):
    for row in grid:
        for c in range(1, size):
            if row[c - 1] == 0:
                row[c - 1], row[c] = row[c], 0
            elif row[c - 1] == row[c]:
                row[c - 1], row[c] = row[c] * 2, 0
    print("\nnudged", size)
    for row in grid:
        print(*row)

def explore(grid, made):
    global best
    if made == 1:
        best = max(best, max(map(max, grid)))
        return
    for _ in range(4):
        grid = [list(row) for row in zip(*grid[::-1])]
        child = [row[:] for row in grid]
        nudge(child)
        explore(child, made + 1)

size = int(input())
best = 0
explore([list(map(int, input().split())) for _ in range(size)], 0)
print(best)
# Expect boj12100: - nudge:9,11 replay; move nudge:2 replay
