"""2048 (Hard): the largest tile within ten moves, by a pruned search."""
from functools import cache

# Tuples, unlike lists, can be the keys of a cache.
Line = tuple[int, ...]
Board = tuple[Line, ...]


@cache
def merge_line(line: Line) -> Line:
    stack: list[int] = []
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
    return tuple(stack) + (0,) * (len(line) - len(stack))


def push_left(board: Board) -> Board:
    """Any one wall will do, and rows are quicker to get at than columns."""
    return tuple(map(merge_line, board))


def rotate_clockwise(board: Board) -> Board:
    return tuple(zip(*reversed(board)))


def largest_tile(board: Board) -> int:
    return max(max(row) for row in board)


def may_reach(target: int, board: Board, moves_left: int) -> bool:
    """A move at most doubles a tile, so only tiles of at least target >> moves_left can become
    part of the target, and they must add up to it. This cuts all that the doubling bound cuts.
    """
    smallest = target >> moves_left
    return sum(tile for row in board for tile in row if tile >= smallest) >= target


def best_pruned(start: Board, moves: int) -> int:
    best = 0

    @cache  # A board that comes again with as many moves left has nothing new to offer.
    def improve(board: Board, moves_left: int) -> None:
        nonlocal best
        best = max(best, largest_tile(board))
        # With no moves left, no tile counts towards the target, so the search ends.
        if not may_reach(2 * best, board, moves_left):
            return
        for _ in range(4):  # A turned board has the same answer, so nothing is turned back.
            pushed = push_left(board)
            if pushed != board:
                improve(pushed, moves_left - 1)
            board = rotate_clockwise(board)

    improve(start, moves)
    return best


def main() -> None:
    n = int(input())
    board = tuple(tuple(map(int, input().split())) for _ in range(n))
    print(best_pruned(board, 10))


if __name__ == "__main__":
    main()
