/* Correct for boj12100: each tile walks by itself, and a global grid flags the merged ones. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int n, best, board[20][20];
bool merged[20][20];

void walk(int r, int c, int way) {
    const int tile = board[r][c];
    board[r][c] = 0;
    while (r + dr[way] >= 0 && r + dr[way] < n && c + dc[way] >= 0 && c + dc[way] < n) {
        const int ahead = board[r + dr[way]][c + dc[way]];
        if (ahead == tile && !merged[r + dr[way]][c + dc[way]]) {
            board[r + dr[way]][c + dc[way]] = 2 * tile;
            merged[r + dr[way]][c + dc[way]] = true;
            return;
        }
        if (ahead != 0) {
            break;
        }
        r += dr[way];
        c += dc[way];
    }
    board[r][c] = tile;
}

void move(int way) {
    memset(merged, 0, sizeof merged);
    for (int i = 0; i < n * n; i++) {
        const int cell = way % 2 == 0 ? i : n * n - 1 - i;
        if (board[cell / n][cell % n] != 0) {
            walk(cell / n, cell % n, way);
        }
    }
}

void search(int depth) {
    if (depth == 5) {
        for (int i = 0; i < n * n; i++) {
            if (board[i / n][i % n] > best) {
                best = board[i / n][i % n];
            }
        }
        return;
    }
    int backup[20][20];
    memcpy(backup, board, sizeof board);
    for (int way = 0; way < 4; way++) {
        move(way);
        search(depth + 1);
        memcpy(board, backup, sizeof board);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &board[i / n][i % n]);
    }
    search(0);
    printf("%d\n", best);
    return 0;
}
