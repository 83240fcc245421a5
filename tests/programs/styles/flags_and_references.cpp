// Correct for boj12100: each move clears the flags as it ends, and the score goes by reference.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

using Grid = std::vector<std::vector<int>>;

int n;
bool merged[20][20];

void along_rows(Grid& grid, int step) {
    for (int cell = 0; cell < n * n; cell++) {
        const int r = cell / n;
        int c = step < 0 ? cell % n : n - 1 - cell % n;
        for (; c + step >= 0 && c + step < n && grid[r][c] != 0; c += step) {
            if (grid[r][c + step] != 0 &&
                (grid[r][c + step] != grid[r][c] || merged[r][c + step] || merged[r][c])) {
                break;
            }
            merged[r][c + step] = grid[r][c + step] != 0;
            grid[r][c + step] += grid[r][c];
            grid[r][c] = 0;
        }
    }
    std::memset(merged, 0, sizeof merged);  // rows
}

void along_columns(Grid& grid, int step) {
    for (int cell = 0; cell < n * n; cell++) {
        const int c = cell / n;
        int r = step < 0 ? cell % n : n - 1 - cell % n;
        for (; r + step >= 0 && r + step < n && grid[r][c] != 0; r += step) {
            if (grid[r + step][c] != 0 &&
                (grid[r + step][c] != grid[r][c] || merged[r + step][c] || merged[r][c])) {
                break;
            }
            merged[r + step][c] = grid[r + step][c] != 0;
            grid[r + step][c] += grid[r][c];
            grid[r][c] = 0;
        }
    }
    std::memset(merged, 0, sizeof merged);  // columns
}

void score(const Grid& grid, int& best) {
    for (int cell = 0; cell < n * n; cell++) {
        best = std::max(best, grid[cell / n][cell % n]);
    }
}

void search(const Grid& grid, int depth, int& best) {
    if (depth == 5) {
        score(grid, best);
        return;
    }
    for (int way = 0; way < 4; way++) {
        Grid next = grid;
        (way < 2 ? along_rows : along_columns)(next, way % 2 == 0 ? -1 : 1);
        search(next, depth + 1, best);
    }
}

int main() {
    std::scanf("%d", &n);
    Grid grid(n, std::vector<int>(n));
    for (int cell = 0; cell < n * n; cell++) {
        std::scanf("%d", &grid[cell / n][cell % n]);
    }
    int best = 0;
    search(grid, 0, best);
    std::printf("%d\n", best);
}
