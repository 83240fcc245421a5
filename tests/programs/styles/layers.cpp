// Correct for boj12100: a layer for each depth, and a function for each direction.
#include <algorithm>
#include <cstdio>
#include <cstring>

int n, best, boards[6][20][20];

void push_left(int depth) {
    for (int r = 0; r < n; r++) {
        for (int c = 0, to = 0; c < n; c++) {
            const int tile = boards[depth][r][c];
            if (tile != 0 && boards[depth + 1][r][to] == tile) {
                boards[depth + 1][r][to++] *= 2;
            } else if (tile != 0) {
                boards[depth + 1][r][boards[depth + 1][r][to] == 0 ? to : ++to] = tile;
            }
        }
    }
}

void push_right(int depth) {
    for (int r = 0; r < n; r++) {
        for (int c = n - 1, to = n - 1; c >= 0; c--) {
            const int tile = boards[depth][r][c];
            if (tile != 0 && boards[depth + 1][r][to] == tile) {
                boards[depth + 1][r][to--] *= 2;
            } else if (tile != 0) {
                boards[depth + 1][r][boards[depth + 1][r][to] == 0 ? to : --to] = tile;
            }
        }
    }
}

void push_up(int depth) {
    for (int c = 0; c < n; c++) {
        for (int r = 0, to = 0; r < n; r++) {
            const int tile = boards[depth][r][c];
            if (tile != 0 && boards[depth + 1][to][c] == tile) {
                boards[depth + 1][to++][c] *= 2;
            } else if (tile != 0) {
                boards[depth + 1][boards[depth + 1][to][c] == 0 ? to : ++to][c] = tile;
            }
        }
    }
}

void push_down(int depth) {
    for (int c = 0; c < n; c++) {
        for (int r = n - 1, to = n - 1; r >= 0; r--) {
            const int tile = boards[depth][r][c];
            if (tile != 0 && boards[depth + 1][to][c] == tile) {
                boards[depth + 1][to--][c] *= 2;
            } else if (tile != 0) {
                boards[depth + 1][boards[depth + 1][to][c] == 0 ? to : --to][c] = tile;
            }
        }
    }
}

void search(int depth) {
    for (int r = 0; r < n; r++) {
        best = std::max(best, *std::max_element(boards[depth][r], boards[depth][r] + n));
    }
    if (depth == 5) {
        return;
    }
    for (const auto push : {push_left, push_right, push_up, push_down}) {
        std::memset(boards[depth + 1], 0, sizeof boards[0]);
        push(depth);
        search(depth + 1);
    }
}

int main() {
    std::scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        std::scanf("%d", &boards[0][i / n][i % n]);
    }
    search(0);
    std::printf("%d\n", best);
}
