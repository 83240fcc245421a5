#include <cstdio>
int side, best;
struct Field { int at[20][20]; };

Field north(const Field& from) {
    Field to = {};
    for (int c = 0; c < side; c++) {
        int slot = 0, held = 0;
        for (int r = 0; r < side; r++) {
            int v = from.at[r][c];
            if (!v) continue;
            if (v == held) { to.at[slot][c] = v + v; held = 0; }
            else to.at[slot++][c] = held = v;
        }
    }
    return to;
}
Field south(const Field& from) {
    Field to = {};
    for (int c = 0; c < side; c++) {
        int slot = side - 1, held = 0;
        for (int r = side - 1; r >= 0; r--) {
            int v = from.at[r][c];
            if (!v) continue;
            if (v == held) { to.at[slot][c] = v + v; held = 0; }
            else to.at[slot--][c] = held = v;
        }
    }
    return to;
}
Field west(const Field& from) {
    Field to = {};
    for (int r = 0; r < side; r++) {
        int slot = 0, held = 0;
        for (int c = 0; c < side; c++) {
            int v = from.at[r][c];
            if (!v) continue;
            if (v == held) { to.at[r][slot] = v + v; held = 0; }
            else to.at[r][slot++] = held = v;
        }
    }
    return to;
}
Field east(const Field& from) {
    Field to = {};
    for (int r = 0; r < side; r++) {
        int slot = side - 1, held = 0;
        for (int c = side - 1; c >= 0; c--) {
            int v = from.at[r][c];
            if (!v) continue;
            if (v == held) { to.at[r][slot] = v + v; held = 0; }
            else to.at[r][slot--] = held = v;
        }
    }
    return to;
}
void explore(const Field& f, int played) {
    if (played == 5) {
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (f.at[r][c] > best) best = f.at[r][c];
        return;
    }
    explore(north(f), played + 1);
    explore(south(f), played + 1);
    explore(west(f), played + 1);
    explore(east(f), played + 1);
}
int main() {
    Field f = {};
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &f.at[r][c]);
    explore(f, 0);
    printf("%d\n", best);
}
// Expect boj12100: move north:12,25,38,51 repair
