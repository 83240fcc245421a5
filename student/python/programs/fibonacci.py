"""Fibonacci tiles: play the given moves on each board, and print the score and the board.

Read the problem with: kit2048 read fibonacci
"""
Line = list[int]
Board = list[Line]


def play(board: Board, moves: list[str]) -> tuple[Board, int]:
    # TODO: bring your rectangle program, and change which tiles merge and what they become.
    return board, 0


def main() -> None:
    for number in range(1, int(input()) + 1):
        board = [list(map(int, input().split())) for _ in range(4)]
        # The next line only counts the moves.
        input()
        board, score = play(board, input().split())
        print(f"#{number} {score}")
        for row in board:
            print(*row)


if __name__ == "__main__":
    main()
