// Correct: a tile walk on global arrays, with trailing spaces in its output.
#define _CRT_SECURE_NO_WARNINGS  // NOLINT(bugprone-reserved-identifier): as Visual Studio asks
#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, board[20][20];
bool merged[20][20];

bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n;
}

void walk(int r, int c, int dr, int dc) {
    while (board[r][c] != 0 && inside(r + dr, c + dc)) {
        int& ahead = board[r + dr][c + dc];
        if (ahead != 0 && (ahead != board[r][c] || merged[r + dr][c + dc])) {
            return;
        }
        merged[r + dr][c + dc] = ahead != 0;
        ahead += board[r][c];
        board[r][c] = 0;
        r += dr;
        c += dc;
        if (merged[r][c]) {
            return;
        }
    }
}

int main() {
    int cases = 0;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        char way[8];
        scanf("%d %7s", &n, way);
        for (int i = 0; i < n * n; i++) {
            scanf("%d", &board[i / n][i % n]);
        }
        memset(merged, 0, sizeof merged);
        const int dr = (way[0] == 'd') - (way[0] == 'u');
        const int dc = (way[0] == 'r') - (way[0] == 'l');
        for (int i = 0; i < n * n; i++) {
            const int cell = dr + dc > 0 ? n * n - 1 - i : i;
            walk(cell / n, cell % n, dr, dc);
        }
        printf("Case #%d:\n", t);
        for (int i = 0; i < n * n; i++) {
            printf(i % n == n - 1 ? "%d \n" : "%d ", board[i / n][i % n]);
        }
    }
    return 0;
}
