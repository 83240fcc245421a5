// All four moves are written out inside the search; in two of them the joining loop stops one pair early.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <vector>
int size, field[20][20], best;

void explore(int made) {
    if (made == 5) {
        best = std::max(best, *std::max_element(&field[0][0], &field[0][0] + 400));
        return;
    }
    int saved[20][20];
    std::memcpy(saved, field, sizeof field);
    for (int way = 0; way < 4; way++) {
        for (int lane = 0; lane < size; lane++) {
            std::vector<int *> cells;
            for (int k = 0; k < size; k++) {
                int along = way % 2 ? k : size - 1 - k;
                cells.push_back(way < 2 ? &field[along][lane] : &field[lane][along]);
            }
            for (int pass = 0; pass < 2; pass++) {
                std::vector<int> tiles;
                for (int *cell : cells)
                    if (*cell) tiles.push_back(*cell);
                tiles.resize(size);
                for (int k = 0; k < size; k++) *cells[k] = tiles[k];
                if (pass == 1) break;
                int pairs = way % 2 ? size - 2 : size - 1;
                for (int k = 0; k < pairs; k++)
                    if (*cells[k] && *cells[k] == *cells[k + 1]) {
                        *cells[k] *= 2;
                        *cells[k + 1] = 0;
                    }
            }
        }
        explore(made + 1);
        std::memcpy(field, saved, sizeof field);
    }
}

int main() {
    std::cin >> size;
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) std::cin >> field[r][c];
    explore(0);
    std::cout << best << '\n';
}
// Expect boj12100: move explore:29 repair
