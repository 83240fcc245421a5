"""Rocks: the largest tile within three moves, by depth-first search."""
Line = list[int]
Board = list[Line]

ROCK = -1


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


def merge_between_rocks(line: Line) -> Line:
    """Each stretch between rocks is a line of its own."""
    merged: Line = []
    for index, cell in enumerate(line):
        if cell == ROCK:
            merged += merge_line(line[len(merged):index]) + [ROCK]
    return merged + merge_line(line[len(merged):])


def push_down(board: Board) -> Board:
    columns = [merge_between_rocks(list(column)[::-1])[::-1] for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


def rotate_clockwise(board: Board) -> Board:
    return [list(column) for column in zip(*reversed(board))]


def largest_tile(board: Board) -> int:
    return max(max(row) for row in board)


def best_depth_first(board: Board, moves: int) -> int:
    """A turned board has the same answer, so nothing is turned back."""
    best = largest_tile(board)
    if moves == 0:
        return best
    for _ in range(4):
        best = max(best, best_depth_first(push_down(board), moves - 1))
        board = rotate_clockwise(board)
    return best


def main() -> None:
    rows, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    print(best_depth_first(board, 3))


if __name__ == "__main__":
    main()
