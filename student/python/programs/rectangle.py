"""A game on a rectangle: play the given moves, and print the score and the board.

Read the problem with: kit2048 read rectangle
"""
Line = list[int]
Board = list[Line]


def play(board: Board, moves: list[str]) -> tuple[Board, int]:
    # TODO: bring the move from your refactored super2048 program, and make it work on a rectangle.
    # Then play the moves in order, and add up what their merges score.
    return board, 0


def main() -> None:
    rows, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    # The next line only counts the moves.
    input()
    board, score = play(board, input().split())
    print(score)
    for row in board:
        print(*row)


if __name__ == "__main__":
    main()
