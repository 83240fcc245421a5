"""2048 (Hard): print the largest tile that at most ten moves can make, in time.

Read the problem with: kit2048 read boj12094
"""
Line = list[int]
Board = list[Line]


def best_pruned(board: Board, moves: int) -> int:
    # TODO: bring your boj12100 program. Then skip the moves that change nothing, and leave the
    # branches that cannot beat the best tile so far.
    return 0


def main() -> None:
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(best_pruned(board, 10))


if __name__ == "__main__":
    main()
