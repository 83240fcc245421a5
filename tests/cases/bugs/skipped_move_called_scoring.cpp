#include <cstdio>
#include <cstring>
struct Entry { int at[20][20], played; } waiting[6000];
int side, best, head, tail, field[20][20];

int& spot(int way, int lane, int k) {
    if (way % 2) k = side - 1 - k;
    return way < 2 ? field[lane][k] : field[k][lane];
}
bool shove(int way) {   // ways: west, east, north, south
    bool stirred = false;
    for (int lane = 0; lane < side; lane++)
        for (int k = 1, sealed = -1; k < side; k++) {
            int v = spot(way, lane, k), to = k;
            if (!v) continue;
            spot(way, lane, k) = 0;
            while (to && !spot(way, lane, to - 1)) to--;
            if (to != k) stirred = true;
            if (to && to - 1 != sealed && spot(way, lane, to - 1) == v) {
                spot(way, lane, sealed = to - 1) = v + v;
                if (way != 2) stirred = true;
            } else spot(way, lane, to) = v;
        }
    return stirred;
}
void note() {
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++)
            if (field[r][c] > best) best = field[r][c];
}
int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &waiting[0].at[r][c]);
    for (tail = 1; head < tail && waiting[head].played <= 5; head++) {
        memcpy(field, waiting[head].at, sizeof field);
        note();
        for (int way = 0; way < 4; way++) {
            memcpy(field, waiting[head].at, sizeof field);
            if (!shove(way)) continue;
            memcpy(waiting[tail].at, field, sizeof field);
            waiting[tail++].played = waiting[head].played + 1;
        }
    }
    printf("%d\n", best);
}
// Expect boj12100: - shove:21 repair
