# Correct for boj12100: breadth-first, with no functions at all.
from collections import deque

n = int(input())
queue = deque([([list(map(int, input().split())) for _ in range(n)], 0)])
best = 0
while queue:
    board, depth = queue.popleft()
    best = max(best, max(max(row) for row in board))
    if depth == 5:
        continue
    for way in range(4):
        moved = [[0] * n for _ in range(n)]
        places = range(n) if way % 2 == 0 else range(n - 1, -1, -1)
        for line in range(n):
            filled = waiting = 0
            for place in places:
                tile = board[line][place] if way < 2 else board[place][line]
                if tile == 0:
                    continue
                if tile == waiting:
                    waiting = 0
                else:
                    waiting = tile
                    filled += 1
                if way < 2:
                    moved[line][places[filled - 1]] += tile
                else:
                    moved[places[filled - 1]][line] += tile
        queue.append((moved, depth + 1))
print(best)
