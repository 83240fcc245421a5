// Correct for boj12100: a breadth-first queue of structs, which move themselves.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

int n;

struct State {
    std::vector<std::vector<int>> cells;
    int depth = 0;

    void move(int way) {
        for (int line = 0; line < n; line++) {
            const auto cell = [&](int i) -> int& {
                const int place = way % 2 == 0 ? i : n - 1 - i;
                return way < 2 ? cells[line][place] : cells[place][line];
            };
            int filled = 0;
            int waiting = 0;
            for (int i = 0; i < n; i++) {
                const int tile = cell(i);
                cell(i) = 0;
                if (tile != 0 && tile == waiting) {
                    cell(filled - 1) = 2 * tile;
                    waiting = 0;
                } else if (tile != 0) {
                    cell(filled++) = tile;
                    waiting = tile;
                }
            }
        }
        depth++;
    }
};

int main() {
    std::cin >> n;
    State start;
    start.cells.assign(n, std::vector<int>(n));
    for (auto& row : start.cells) {
        for (int& tile : row) {
            std::cin >> tile;
        }
    }
    int best = 0;
    std::queue<State> states;
    states.push(start);
    while (!states.empty()) {
        const State current = states.front();
        states.pop();
        for (const auto& row : current.cells) {
            best = std::max(best, *std::max_element(row.begin(), row.end()));
        }
        if (current.depth == 5) {
            continue;
        }
        for (int way = 0; way < 4; way++) {
            State next = current;
            next.move(way);
            states.push(next);
        }
    }
    std::cout << best << '\n';
}
