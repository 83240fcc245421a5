"""A single try at 2048, from Codetree: play one move on a board of 4 by 4.

Read the problem with: kit2048 read codetree2048
"""
Line = list[int]
Board = list[Line]


def rotate_and_push(board: Board, direction: str) -> Board:
    # TODO: write the move from memory, as you would in a test.
    return board


def main() -> None:
    board = [list(map(int, input().split())) for _ in range(4)]
    for row in rotate_and_push(board, input().strip()):
        print(*row)


if __name__ == "__main__":
    main()
