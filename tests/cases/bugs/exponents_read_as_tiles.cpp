#include <cstdio>
struct Cell { int rank; bool fused; };   // rank: the tile's length in bits, so 2 is 2, 4 is 3, 8 is 4
Cell layer[6][20][20];
int side, best;

#define SPOT(level, k) (way < 2 ? layer[level][way ? side - 1 - (k) : (k)][lane] \
                                : layer[level][lane][way == 3 ? side - 1 - (k) : (k)])
void explore(int level, int way) {
    if (level == 6) return;
    for (int lane = 0; lane < side; lane++)
        for (int k = 0; k < side; k++) {
            int to = k;
            SPOT(level, k).rank = SPOT(level - 1, k).rank;
            for (; to > 0 && !SPOT(level, to - 1).rank; to--) {
                SPOT(level, to - 1).rank = SPOT(level, to).rank;
                SPOT(level, to) = Cell{};
            }
            if (to > 0 && SPOT(level, to - 1).rank == SPOT(level, to).rank && !SPOT(level, to - 1).fused) {
                SPOT(level, to - 1).rank++;
                SPOT(level, to - 1).fused = true;
                if (SPOT(level, to - 1).rank > best) best = SPOT(level, to - 1).rank;
                SPOT(level, to) = Cell{};
            }
        }
    for (int next = 0; next < 4; next++) explore(level + 1, next);
}
int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) {
            int v;
            scanf("%d", &v);
            int rank = v ? 32 - __builtin_clz(v) : 0;
            layer[0][r][c].rank = rank;
            if (rank > best) best = rank;
        }
    for (int way = 0; way < 4; way++) explore(1, way);
    printf("%d\n", 1 << (best - 1));
}
// Expect boj12100: state explore:13 repair
