# Correct for boj12100: every sequence, and every move in it, is played with no function.
from itertools import product

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for ways in product([(0, -1), (0, 1), (-1, 0), (1, 0)], repeat=5):
    board = [row[:] for row in start]
    for dr, dc in ways:
        merged = [[False] * n for _ in range(n)]
        for cell in range(n * n) if dr + dc < 0 else reversed(range(n * n)):
            r, c = divmod(cell, n)
            while board[r][c] and 0 <= r + dr < n and 0 <= c + dc < n:
                if board[r + dr][c + dc] == board[r][c] and not merged[r + dr][c + dc]:
                    board[r + dr][c + dc], board[r][c] = 2 * board[r][c], 0
                    merged[r + dr][c + dc] = True
                if board[r + dr][c + dc]:
                    break
                board[r + dr][c + dc], board[r][c] = board[r][c], 0
                r, c = r + dr, c + dc
    best = max(best, max(max(row) for row in board))
print(best)
