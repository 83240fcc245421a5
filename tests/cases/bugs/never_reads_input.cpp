// Everything is there but the reading of the input, so size stays 0.
#include <algorithm>
#include <cstring>
#include <iostream>
int size, given[20][20], work[20][20];

void spin() {
    int old[20][20];
    std::memcpy(old, work, sizeof old);
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) work[r][c] = old[size - 1 - c][r];
}

void shove() {
    for (int r = 0; r < size; r++) {
        int out[20] = {}, used = 0, open = 0;
        for (int tile : work[r]) {
            if (!tile) continue;
            if (tile == open) out[used - 1] *= 2, open = 0;
            else out[used++] = open = tile;
        }
        std::memcpy(work[r], out, sizeof out);
    }
}

int main() {
    int best = 0;
    for (int code = 0; code < 1024; code++) {
        std::memcpy(work, given, sizeof work);
        for (int step = 0; step < 5; step++) {
            for (int turns = code >> 2 * step & 3; turns; turns--) spin();
            shove();
        }
        best = std::max(best, *std::max_element(&work[0][0], &work[0][0] + 400));
    }
    std::cout << best << '\n';
}
// Expect boj12100: -
