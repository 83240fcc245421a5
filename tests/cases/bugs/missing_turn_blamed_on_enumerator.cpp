#include <cstdio>
#include <cstring>
int side, best, given[20][20], field[20][20], plan[5];

void spin(int times) {
    for (; times; times--) {
        int old[20][20];
        memcpy(old, field, sizeof old);
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) field[c][side - 1 - r] = old[r][c];
    }
}
void drop() {
    for (int c = 0; c < side; c++) {
        int slot = side, held = 0;
        for (int r = side - 1; r >= 0; r--) {
            int v = field[r][c];
            field[r][c] = 0;
            if (!v) continue;
            if (v == held) field[slot][c] += v, held = 0;
            else field[--slot][c] = held = v;
        }
    }
}
void perform() {
    memcpy(field, given, sizeof field);
    for (int way : plan) {
        if (way == 0) spin(2);
        if (way == 3) spin(3);
        drop();
        if (way == 0) spin(2);
        if (way == 1) spin(3);
        if (way == 3) spin(1);
    }
}
void choose(int filled) {
    if (filled == 5) {
        perform();
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (field[r][c] > best) best = field[r][c];
        return;
    }
    for (plan[filled] = 0; plan[filled] < 4; plan[filled]++) choose(filled + 1);
}
int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &given[r][c]);
    choose(0);
    printf("%d\n", best);
}
// Expect boj12100: move perform:28 repair
