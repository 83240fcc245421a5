/* Wrong: a merged tile can merge again. */
#include <stdio.h>

typedef struct {
    int at[20][20];
} Grid;

int n, best;

void search(Grid grid, int depth) {
    for (int turn = 0; turn < 4 && depth < 5; turn++) {
        Grid pushed = {0}, turned = {0};
        for (int r = 0; r < n; r++) {
            int top = -1;
            for (int c = 0; c < n; c++) {
                int tile = grid.at[r][c];
                turned.at[c][n - 1 - r] = tile;
                if (tile && top >= 0 && pushed.at[r][top] == tile) {
                    pushed.at[r][top] *= 2;
                } else if (tile) {
                    pushed.at[r][++top] = tile;
                }
                best = top >= 0 && pushed.at[r][top] > best ? pushed.at[r][top] : best;
            }
        }
        search(pushed, depth + 1);
        grid = turned;
    }
}

int main(void) {
    Grid grid;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &grid.at[i / n][i % n]);
    }
    search(grid, 0);
    printf("%d", best);
}
