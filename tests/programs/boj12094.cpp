// Correct: textbook pruning on plain arrays.
#include <algorithm>
#include <iostream>

struct Grid {
    int at[20][20];
};

int n, best;

int& cell(Grid& grid, int direction, int line, int depth) {
    const int place = direction < 2 ? depth : n - 1 - depth;
    return direction % 2 == 0 ? grid.at[line][place] : grid.at[place][line];
}

bool push(Grid& grid, int direction, int& largest) {
    bool changed = false;
    for (int line = 0; line < n; line++) {
        int filled = 0;
        int open = 0;
        for (int depth = 0; depth < n; depth++) {
            const int tile = cell(grid, direction, line, depth);
            if (tile == 0) {
                continue;
            }
            cell(grid, direction, line, depth) = 0;
            filled += tile == open ? 0 : 1;
            largest = std::max(largest, cell(grid, direction, line, filled - 1) += tile);
            open = tile == open ? 0 : tile;
            changed = changed || filled != depth + 1;
        }
    }
    return changed;
}

void search(const Grid& grid, int largest, int left) {
    best = std::max(best, largest);
    if (left == 0 || (largest << left) <= best) {
        return;
    }
    for (int direction = 0; direction < 4; direction++) {
        Grid next = grid;
        int next_largest = largest;
        if (push(next, direction, next_largest)) {
            search(next, next_largest, left - 1);
        }
    }
}

int main() {
    Grid grid{};
    int largest = 0;
    std::cin >> n;
    for (int i = 0; i < n * n; i++) {
        std::cin >> grid.at[i / n][i % n];
        largest = std::max(largest, grid.at[i / n][i % n]);
    }
    search(grid, largest, 10);
    std::cout << best;
}
