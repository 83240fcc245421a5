"""Super 2048 again: turn the board, push down and turn it back, so tiles move in one place.

Read the problem with: kit2048 read super2048
"""
Line = list[int]
Board = list[Line]


def push_down(board: Board) -> Board:
    # TODO: bring your move down, and your merge_line, from your super2048 program.
    return board


def rotate_clockwise(board: Board) -> Board:
    # TODO: bring your quarter turn from chapter 3.
    return board


def rotate_and_push(board: Board, direction: str) -> Board:
    # TODO: turn the wall to the bottom, push down, and complete the circle.
    return board


def main() -> None:
    for number in range(1, int(input()) + 1):
        n, direction = input().split()
        board = [list(map(int, input().split())) for _ in range(int(n))]
        print(f"Case #{number}:")
        for row in rotate_and_push(board, direction):
            print(*row)


if __name__ == "__main__":
    main()
