"""Rocks: print the largest tile that at most three moves can make.

Read the problem with: kit2048 read rocks
"""
Line = list[int]
Board = list[Line]


def best_depth_first(board: Board, moves: int) -> int:
    # TODO: bring your boj12100 program. Make it work on a rectangle, and stop the tiles at each
    # rock.
    return 0


def main() -> None:
    rows, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    print(best_depth_first(board, 3))


if __name__ == "__main__":
    main()
