#include <cstdio>
int side, best;
struct Field { int at[20][20]; };

Field north(const Field& from) {
    Field to;
    for (int c = 0; c < side; c++) {
        bool open = false, slot = 0;
        for (int r = 0; r < side; r++) {
            int v = from.at[r][c];
            if (!v) continue;
            if (open && to.at[slot - 1][c] == v) to.at[slot - 1][c] += v, open = false;
            else to.at[slot][c] = v, slot += 1, open = true;
        }
        for (; slot < side; slot += 1) to.at[slot][c] = 0;
    }
    return to;
}
void explore(Field f, int played) {
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (f.at[r][c] > best) best = f.at[r][c];
    for (int way = 0; way < 4 && played < 5; way++) {
        explore(north(f), played + 1);
        Field old = f;
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) f.at[c][side - 1 - r] = old.at[r][c];
    }
}
int main() {
    Field f = {};
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &f.at[r][c]);
    explore(f, 0);
    printf("%d\n", best);
}
// Expect boj12100: - north:8 repair
