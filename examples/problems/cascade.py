"""The solution of cascade.toml: a tile may merge any number of times in one move."""


def push_left(row: list[int]) -> list[int]:
    stack: list[int] = []
    for tile in filter(None, row):
        stack.append(tile)
        while len(stack) > 1 and stack[-1] == stack[-2]:
            stack.pop()
            stack[-1] *= 2
    return stack + [0] * (len(row) - len(stack))


def turned(board: list[list[int]], turns: int) -> list[list[int]]:
    for _ in range(turns % 4):
        board = [list(row) for row in zip(*reversed(board))]
    return board


def main() -> None:
    size, direction = input().split()
    board = [list(map(int, input().split())) for _ in range(int(size))]
    turns = ["left", "down", "right", "up"].index(direction)
    for row in turned([push_left(row) for row in turned(board, turns)], -turns):
        print(*row)


main()
