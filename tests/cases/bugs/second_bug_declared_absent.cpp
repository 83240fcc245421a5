#include <cstdio>
int side, best, field[20][20];

int& spot(int way, int lane, int k) {
    if (way > 2) k = side - 1 - k;
    return way % 2 ? field[lane][k] : field[k][lane];
}
void shove(int way) {   // ways are 1 to 4
    if (way < 1 || way > 4) return;
    for (int lane = 0; lane < side; lane++) {
        int slot = 0;
        for (int k = 1; k < side; k++) {
            int v = spot(way, lane, k);
            if (!v) continue;
            spot(way, lane, k) = 0;
            int ahead = spot(way, lane, slot);
            bool fuses = way == 4 ? ahead != v : ahead == v;
            if (!ahead) spot(way, lane, slot) = v;
            else if (fuses) spot(way, lane, slot++) = v + v;
            else spot(way, lane, ++slot) = v;
        }
    }
}
void explore(int played) {
    if (played == 5) {
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (field[r][c] > best) best = field[r][c];
        return;
    }
    for (int way = 0; way < side && way < 6; way++) {
        shove(way);
        explore(played + 1);
    }
}
int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &field[r][c]);
    explore(0);
    printf("%d\n", best);
}
// Expect boj12100: state explore:33 replay
