"""Super 2048, with one function for each direction."""
Line = list[int]
Board = list[Line]


def merge_line(line: Line) -> Line:
    stack: Line = []
    top_is_merged = False  # Only the top can merge next, so only its flag matters.
    for tile in line:
        if tile == 0:
            continue
        if stack and stack[-1] == tile and not top_is_merged:
            stack[-1] *= 2
            top_is_merged = True
        else:
            stack.append(tile)
            top_is_merged = False
    return stack + [0] * (len(line) - len(stack))


def move_left(board: Board) -> Board:
    return [merge_line(row) for row in board]


def move_up(board: Board) -> Board:
    columns = [merge_line(list(column)) for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


def move_right(board: Board) -> Board:
    return [merge_line(row[::-1])[::-1] for row in board]


def move_down(board: Board) -> Board:
    columns = [merge_line(list(column)[::-1])[::-1] for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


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
