"""Super 2048: play one move on each board, with one function for each direction.

Read the problem with: kit2048 read super2048
"""
Line = list[int]
Board = list[Line]


def merge_line(line: Line) -> Line:
    # TODO: bring your merge_line from chapter 1.
    return line


# TODO: write all four. Each reads the lines from its wall, merges them and writes them back.
def move_left(board: Board) -> Board:
    return board


def move_up(board: Board) -> Board:
    return board


def move_right(board: Board) -> Board:
    return board


def move_down(board: Board) -> Board:
    return board


MOVES = {"left": move_left, "up": move_up, "right": move_right, "down": move_down}


def main() -> None:
    for number in range(1, int(input()) + 1):
        n, direction = input().split()
        board = [list(map(int, input().split())) for _ in range(int(n))]
        print(f"Case #{number}:")
        for row in MOVES[direction](board):
            print(*row)


if __name__ == "__main__":
    main()
