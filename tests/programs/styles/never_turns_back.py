# Correct for boj12100: it turns the board, pushes left, and never turns it back.
def merge_row(row: list[int]) -> list[int]:
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        merged.append(tile)
    return merged + [0] * (len(row) - len(merged))


def rotate(board: list[list[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*board[::-1])]


def search(board: list[list[int]], depth: int) -> int:
    if depth == 5:
        return max(max(row) for row in board)
    best = 0
    for _ in range(4):
        pushed = [merge_row(row) for row in board]
        best = max(best, search(pushed, depth + 1))
        board = rotate(board)
    return best


n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 0))
