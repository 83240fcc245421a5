#include <cstdio>
int side, field[20][20];

void settle(int dr, int dc) {
    for (int round = 0; round < side; round++)
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) {
                int y = r + dr, x = c + dc;
                if (y < 0 || x < 0 || y >= side || x >= side || field[y][x]) continue;
                field[y][x] = field[r][c];
                field[r][c] = 0;
            }
}
void fuse(int dr, int dc) {
    for (int a = 0; a < side; a++) {
        if (dc < 0)
            for (int b = 0; b < side; b++)
                if (field[a][b] == field[a][b + 1]) field[a][b] *= 2, field[a][b + 1] = 0;
        if (dc > 0)
            for (int b = side - 1; b >= 0; b--)
                if (field[a][b] == field[a][b - 1]) field[a][b] *= 2, field[a][b - 1] = 0;
        if (dr < 0)
            for (int b = 0; b + 1 < side; b++)
                if (field[b][a] == field[b + 1][a]) field[b][a] *= 2, field[b + 1][a] = 0;
        if (dr > 0)
            for (int b = side - 1; b > 0; b--)
                if (field[b][a] == field[b - 1][a]) field[b][a] *= 2, field[b - 1][a] = 0;
    }
    settle(dr, dc);
}
int main() {
    int games;
    scanf("%d", &games);
    for (int g = 1; g <= games; g++) {
        char way[9];
        scanf("%d %s", &side, way);
        for (int r = 0; r < 20; r++)
            for (int c = 0; c < 20; c++) {
                field[r][c] = 0;
                if (r < side && c < side) scanf("%d", &field[r][c]);
            }
        int dr = (way[0] == 'd') - (way[0] == 'u'), dc = (way[0] == 'r') - (way[0] == 'l');
        settle(dr, dc);
        fuse(dr, dc);
        printf("#%d\n", g);
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) printf("%d%c", field[r][c], c + 1 < side ? ' ' : '\n');
    }
}
// Expect swea6109: move fuse:20 repair; move fuse:17 repair
