/* boj12100: the four branches are written out, with a turn between them, and score at the end. */
#include <stdio.h>

typedef struct {
    int at[20][20];
} Grid;

static int n, best;

static Grid turned(Grid grid) {
    Grid result = {0};
    for (int cell = 0; cell < n * n; cell++) {
        result.at[cell % n][n - 1 - cell / n] = grid.at[cell / n][cell % n];
    }
    return result;
}

static Grid pushed(Grid grid) {
    Grid result = {0};
    for (int r = 0; r < n; r++) {
        int to = 0;
        for (int c = 0; c < n; c++) {
            int tile = grid.at[r][c];
            if (tile != 0 && result.at[r][to] == tile) {
                result.at[r][to++] = 2 * tile;
            } else if (tile != 0) {
                to += result.at[r][to] != 0;
                result.at[r][to] = tile;
            }
        }
    }
    return result;
}

static void search(Grid grid, int played) {
    if (played == 5) {
        for (int cell = 0; cell < n * n; cell++) {
            int tile = grid.at[cell / n][cell % n];
            if (tile > best) {
                best = tile;
            }
        }
        return;
    }
    grid = turned(grid);
    search(pushed(grid), played + 1); /* first */
    grid = turned(grid);
    search(pushed(grid), played + 1);
    grid = turned(grid);
    search(pushed(grid), played + 1);
    grid = turned(grid);
    search(pushed(grid), played + 1);
}

int main(void) {
    Grid grid = {0};
    scanf("%d", &n);
    for (int cell = 0; cell < n * n; cell++) {
        scanf("%d", &grid.at[cell / n][cell % n]);
    }
    search(grid, 0);
    printf("%d\n", best);
}
