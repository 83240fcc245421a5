// The list of five chosen moves has room for only four.
#include <cstdio>
int size, start[20][20], work[20][20], best;
int plan[4];

int &cell(int side, int lane, int k) {
    if (side == 0) return work[lane][k];
    if (side == 1) return work[lane][size - 1 - k];
    if (side == 2) return work[k][lane];
    return work[size - 1 - k][lane];
}

void shove(int side) {
    for (int lane = 0; lane < size; lane++) {
        int out[20] = {}, used = 0, open = 0;
        for (int k = 0; k < size; k++) {
            int tile = cell(side, lane, k);
            if (!tile) continue;
            if (tile == open) out[used - 1] *= 2, open = 0;
            else out[used++] = open = tile;
        }
        for (int k = 0; k < size; k++) cell(side, lane, k) = out[k];
    }
}

void choose(int made) {
    if (made == 5) {
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) work[r][c] = start[r][c];
        for (int step = 0; step < 5; step++) shove(plan[step]);
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                if (work[r][c] > best) best = work[r][c];
        return;
    }
    for (int side = 0; side < 4; side++) {
        plan[made] = side;
        choose(made + 1);
    }
}

int main() {
    scanf("%d", &size);
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) scanf("%d", &start[r][c]);
    choose(0);
    printf("%d\n", best);
}
// Expect boj12100: - choose:37,4 seen
