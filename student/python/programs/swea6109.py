"""SW Expert Academy 6109: play one move on each board.

Read the problem with: kit2048 read swea6109
"""
Line = list[int]
Board = list[Line]


def rotate_and_push(board: Board, direction: str) -> Board:
    # TODO: write the move from memory, as you would in a test.
    return board


def main() -> None:
    for number in range(1, int(input()) + 1):
        n, direction = input().split()
        board = [list(map(int, input().split())) for _ in range(int(n))]
        print(f"#{number}")
        for row in rotate_and_push(board, direction):
            print(*row)


if __name__ == "__main__":
    main()
