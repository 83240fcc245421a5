# Correct for kattis2048: one move, with no functions at all.
board = [list(map(int, input().split())) for _ in range(4)]
way = int(input())
places = range(4) if way < 2 else range(3, -1, -1)
for line in range(4):
    cells = [(line, place) if way % 2 == 0 else (place, line) for place in places]
    tiles = [board[r][c] for r, c in cells if board[r][c]]
    for r, c in cells:
        tile = tiles.pop(0) if tiles else 0
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        board[r][c] = tile
for row in board:
    print(*row)
