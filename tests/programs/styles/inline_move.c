/* Correct for boj12100: a global board counted from 1, and the move inside the recursion. */
#include <stdio.h>
#include <string.h>

int n, best, board[22][22];

/* The cell of a line that is `place` steps from the wall, counting from 1. */
#define ALONG(place) (way % 2 == 0 ? (place) : n + 1 - (place))
#define CELL(place) (*(way < 2 ? &board[line][ALONG(place)] : &board[ALONG(place)][line]))

void score(void) {
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            if (board[r][c] > best) {
                best = board[r][c];
            }
        }
    }
}

void search(int depth) {
    if (depth == 5) {
        score();
        return;
    }
    int backup[22][22];
    memcpy(backup, board, sizeof board);
    for (int way = 0; way < 4; way++) {
        for (int line = 1; line <= n; line++) {
            int filled = 0;
            int waiting = 0;
            for (int i = 1; i <= n; i++) {
                const int tile = CELL(i);
                CELL(i) = 0;
                if (tile != 0 && tile == waiting) {
                    CELL(filled) = 2 * tile;
                    waiting = 0;
                } else if (tile != 0) {
                    filled++;
                    CELL(filled) = tile;
                    waiting = tile;
                }
            }
        }
        search(depth + 1);
        memcpy(board, backup, sizeof board);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            scanf("%d", &board[r][c]);
        }
    }
    search(0);
    printf("%d\n", best);
    return 0;
}
