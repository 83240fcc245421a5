/* examples/problems/three_moves.toml. With LARGEST for SCORE, it solves the problem rocks. */
#include <stdio.h>

#define SCORE

typedef struct {
    int at[8][8];
} Grid;

static int rows, columns, gain;

static int* cell(Grid* grid, int way, int line, int depth) {
    int place = way < 2 ? depth : (way == 2 ? columns : rows) - 1 - depth;
    return way % 2 == 0 ? &grid->at[line][place] : &grid->at[place][line];
}

static void move(Grid* grid, int way) {
    int lines = way % 2 == 0 ? rows : columns;
    int length = way % 2 == 0 ? columns : rows;
    for (int line = 0; line < lines; line++) {
        int filled = 0;
        int open = -1;
        for (int depth = 0; depth < length; depth++) {
            int tile = *cell(grid, way, line, depth);
            *cell(grid, way, line, depth) = 0;
            if (tile == -1) {
                filled = depth;
                *cell(grid, way, line, filled++) = tile;
                open = -1; /* rock */
            } else if (open >= 0 && *cell(grid, way, line, open) == tile) {
                *cell(grid, way, line, open) = 2 * tile;
                gain += 2 * tile;
                open = -1; /* merge */
            } else if (tile != 0) {
                open = filled++;
                *cell(grid, way, line, open) = tile;
            }
        }
    }
}

static int search(Grid grid, int score, int left) {
#ifdef SCORE
    int best = score;
#else
    int best = 0;
    for (int i = 0; i < rows * columns; i++) {
        int tile = grid.at[i / columns][i % columns];
        best = tile > best ? tile : best;
    }
#endif
    for (int way = 0; way < 4 && left > 0; way++) {
        Grid next = grid;
        gain = 0;
        move(&next, way);
        int found = search(next, score + gain, left - 1);
        best = found > best ? found : best;
    }
    return best;
}

int main(void) {
    Grid grid = {0};
    scanf("%d %d", &rows, &columns);
    for (int i = 0; i < rows * columns; i++) {
        scanf("%d", &grid.at[i / columns][i % columns]);
    }
    printf("%d\n", search(grid, 0, 3));
}
