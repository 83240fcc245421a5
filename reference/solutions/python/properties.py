"""Chapter 6: four laws of the move."""
from game import Board, Direction, Line, Move, line_from_wall, tiles_of, turned_clockwise
from rotate import rotate_clockwise


def sum_of(board: Board) -> int:
    return sum(tile for row in board for tile in row)


def lines_from_wall(board: Board, direction: Direction) -> list[Line]:
    return [line_from_wall(board, direction, index) for index in range(len(board))]


def conserves_sum(move: Move, board: Board, direction: Direction) -> bool:
    return sum_of(move(board, direction)) == sum_of(board)


def leaves_no_gaps(move: Move, board: Board, direction: Direction) -> bool:
    lines = lines_from_wall(move(board, direction), direction)
    return not any(near == 0 and far != 0 for line in lines for near, far in zip(line, line[1:]))


def rotation_invariant(move: Move, board: Board, direction: Direction) -> bool:
    turned_first = move(rotate_clockwise(board), turned_clockwise(direction))
    return turned_first == rotate_clockwise(move(board, direction))


def made_of_singles_and_pairs(before: Line, after: Line) -> bool:
    """From the wall, each tile after the move is the next tile before it, or the next equal two."""
    for tile in after:
        if before[:1] == [tile]:
            before = before[1:]
        elif before[:2] == [tile / 2, tile / 2]:
            before = before[2:]
        else:
            return False
    return not before


def merges_once(move: Move, board: Board, direction: Direction) -> bool:
    before = map(tiles_of, lines_from_wall(board, direction))
    after = map(tiles_of, lines_from_wall(move(board, direction), direction))
    return all(map(made_of_singles_and_pairs, before, after))
