"""2048 (Easy): print the largest tile that at most five moves can make.

Read the problem with: kit2048 read boj12100
"""
Line = list[int]
Board = list[Line]


def best_depth_first(board: Board, moves: int) -> int:
    # TODO: bring the move from your super2048 program, and try every sequence.
    return 0


def main() -> None:
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(best_depth_first(board, 5))


if __name__ == "__main__":
    main()
