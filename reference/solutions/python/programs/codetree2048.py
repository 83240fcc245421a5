"""A single try at 2048, from Codetree, by turning the board and pushing down."""
Line = list[int]
Board = list[Line]

TURNS_TO_BOTTOM = {"D": 0, "R": 1, "U": 2, "L": 3}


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


def push_down(board: Board) -> Board:
    columns = [merge_line(list(column)[::-1])[::-1] for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


def rotate_clockwise(board: Board) -> Board:
    return [list(column) for column in zip(*reversed(board))]


def after_turns(board: Board, turns: int) -> Board:
    for _ in range(turns):
        board = rotate_clockwise(board)
    return board


def rotate_and_push(board: Board, direction: str) -> Board:
    turns = TURNS_TO_BOTTOM[direction]
    return after_turns(push_down(after_turns(board, turns)), 4 - turns)


def main() -> None:
    board = [list(map(int, input().split())) for _ in range(4)]
    for row in rotate_and_push(board, input().strip()):
        print(*row)


if __name__ == "__main__":
    main()
