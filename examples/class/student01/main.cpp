// Correct: one move, and a turn between tries.
#include <bits/stdc++.h>
using namespace std;

using Grid = vector<vector<int>>;

Grid turned(const Grid& grid) {
    const size_t n = grid.size();
    Grid result = grid;
    for (size_t r = 0; r < n; r++) {
        for (size_t c = 0; c < n; c++) {
            result[c][n - 1 - r] = grid[r][c];
        }
    }
    return result;
}

Grid pushed_left(Grid grid) {
    for (auto& row : grid) {
        vector<int> out;
        bool merged = false;
        for (int tile : row) {
            if (tile == 0) {
                continue;
            }
            merged = !out.empty() && out.back() == tile && !merged;
            if (merged) {
                out.back() *= 2;
            } else {
                out.push_back(tile);
            }
        }
        out.resize(row.size());
        row = out;
    }
    return grid;
}

int best(Grid grid, int moves) {
    int answer = 0;
    for (const auto& row : grid) {
        answer = max(answer, *max_element(row.begin(), row.end()));
    }
    for (int turn = 0; turn < 4 && moves > 0; turn++) {
        answer = max(answer, best(pushed_left(grid), moves - 1));
        grid = turned(grid);
    }
    return answer;
}

int main() {
    int n = 0;
    cin >> n;
    Grid grid(n, vector<int>(n));
    for (auto& row : grid) {
        for (int& cell : row) {
            cin >> cell;
        }
    }
    cout << best(grid, 5) << '\n';
}
