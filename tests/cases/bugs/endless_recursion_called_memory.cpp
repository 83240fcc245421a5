#include <cstdio>
#include <cstring>
int side, best;

void shove(int field[][20], int next[][20], int way) {
    memset(next, 0, 20 * sizeof *next);
    for (int lane = 0; lane < side; lane++)
        for (int k = 0, slot = 0, held = 0; k < side; k++) {
            auto at = [&](int (*f)[20], int i) -> int& {
                if (way % 2) i = side - 1 - i;
                return way < 2 ? f[lane][i] : f[i][lane];
            };
            int v = at(field, k);
            if (v && v == held) at(next, slot - 1) += v, held = 0;
            else if (v) at(next, slot++) = held = v;
        }
}
void explore(int played, int field[][20]) {
    if (played >= 5)
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (field[r][c] > best) best = field[r][c];
    int next[20][20];
    bool differs;
    shove(field, next, 0);
    for (int r = 0; r < side; r++)
        if (memcmp(next[r], field[r], sizeof next[r])) { differs = true; break; }
    if (differs) explore(played + 1, next);
    for (int way = 1; way < 4; way++) {
        shove(field, next, way);
        if (memcmp(next, field, sizeof next)) explore(played + 1, next);
    }
}
int main() {
    int field[20][20] = {};
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &field[r][c]);
    explore(0, field);
    printf("%d\n", best);
}
// Expect boj12100: search explore:19 repair
