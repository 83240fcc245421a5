#include <cstdio>
#include <iostream>
using namespace std;
int b[4][4];
int *cell(int d, int k, int i) {
    if (d == 0) return &b[k][i];
    if (d == 1) return &b[i][k];
    if (d == 2) return &b[k][3 - i];
    return &b[3 - i][k];
}
void slide(int d, int k) {
    int out[4] = {0}, n = 0, open = 0;
    for (int i = 0; i < 4; i++) {
        int v = *cell(d, k, i);
        if (v == 0) continue;
        if (open && out[n - 1] == v) { out[n - 1] *= 2; open = 0; }
        else { out[n++] = v; open = 1; }
    }
    for (int i = 0; i < 4; i++) *cell(d, k, i) = out[i];
}
int main() {
    ios::sync_with_stdio(false);
    int d = 0;
    for (int r = 0; r < 4; r++) for (int c = 0; c < 4; c++) cin >> b[r][c];
    scanf("%d", &d);
    for (int k = 0; k < 4; k++) slide(d, k);
    for (int r = 0; r < 4; r++) printf("%d %d %d %d\n", b[r][0], b[r][1], b[r][2], b[r][3]);
    return 0;
}
// Expect kattis2048: - main:22 repair
