"""Code that the chapters show."""
from game import Board, Direction, Line, Move, largest_tile, tiles_of
from merge_line import merge_line
from tile_walk import tile_walk


def slide(line: Line) -> Line:
    stack = []
    for tile in line:
        if tile != 0:
            stack.append(tile)
    return stack + [0] * (len(line) - len(stack))


def left_column(board: Board) -> Line:
    return [row[0] for row in board]


def mirrored(board: Board) -> Board:
    n = len(board)
    image = [[0] * n for _ in range(n)]
    for row in range(n):
        for column in range(n):
            image[row][n - 1 - column] = board[row][column]
    return image


# Chapter 2's function, with one character left out. It is wrong on purpose.
def move_right(board: Board) -> Board:
    return [merge_line(row[::1])[::-1] for row in board]


def never_adds_tiles(move: Move, board: Board, direction: Direction) -> bool:
    before = sum(len(tiles_of(row)) for row in board)
    after = sum(len(tiles_of(row)) for row in move(board, direction))
    return after <= before


def every_coin_toss(tosses: int) -> list[str]:
    sequences = []
    for number in range(1 << tosses):
        sequence = ""
        digits = number
        for _ in range(tosses):
            sequence += "H" if digits % 2 == 0 else "T"
            digits //= 2
        sequences.append(sequence)
    return sequences


def move_in_place(board: Board, direction: Direction) -> None:
    for row, moved in zip(board, tile_walk(board, direction)):
        row[:] = moved


def best_by_restoring(board: Board, moves: int) -> int:
    if moves == 0:
        return largest_tile(board)
    saved = [row[:] for row in board]
    best = 0
    for direction in Direction:
        move_in_place(board, direction)
        best = max(best, best_by_restoring(board, moves - 1))
        board[:] = [row[:] for row in saved]
    return best


def main() -> None:
    """Prints what they give, for the tests to compare with the figures."""
    board = [[2, 4], [8, 8]]
    print(slide([2, 0, 2, 8, 0]))
    print(left_column(board))
    print(mirrored(board))
    print(f"[{', '.join(every_coin_toss(2))}]")
    print(best_by_restoring([[0, 4, 2], [0, 2, 4], [0, 0, 4]], 5))
    moves: list[Move] = [tile_walk, lambda given, direction: board]
    for move in moves:
        print("holds" if never_adds_tiles(move, [[2, 2], [0, 4]], Direction.LEFT) else "broken")
    print(move_right(board))


if __name__ == "__main__":
    main()
