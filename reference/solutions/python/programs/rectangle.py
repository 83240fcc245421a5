"""A game on a rectangle, by turning the board and pushing down."""
Line = list[int]
Board = list[Line]

TURNS_TO_BOTTOM = {"D": 0, "R": 1, "U": 2, "L": 3}


def merge_line(line: Line) -> tuple[Line, int]:
    """Returns the merged line, and what its merges score."""
    stack: Line = []
    score = 0
    top_is_merged = False  # Only the top can merge next, so only its flag matters.
    for tile in line:
        if tile == 0:
            continue
        if stack and stack[-1] == tile and not top_is_merged:
            stack[-1] *= 2
            score += stack[-1]
            top_is_merged = True
        else:
            stack.append(tile)
            top_is_merged = False
    return stack + [0] * (len(line) - len(stack)), score


def push_down(board: Board) -> tuple[Board, int]:
    columns = []
    score = 0
    for column in zip(*board):
        merged, gained = merge_line(list(column)[::-1])
        columns.append(merged[::-1])
        score += gained
    return [list(row) for row in zip(*columns)], score


def rotate_clockwise(board: Board) -> Board:
    return [list(column) for column in zip(*reversed(board))]


def after_turns(board: Board, turns: int) -> Board:
    for _ in range(turns):
        board = rotate_clockwise(board)
    return board


def rotate_and_push(board: Board, direction: str) -> tuple[Board, int]:
    turns = TURNS_TO_BOTTOM[direction]
    pushed, score = push_down(after_turns(board, turns))
    return after_turns(pushed, 4 - turns), score


def play(board: Board, moves: list[str]) -> tuple[Board, int]:
    score = 0
    for direction in moves:
        board, gained = rotate_and_push(board, direction)
        score += gained
    return board, score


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
