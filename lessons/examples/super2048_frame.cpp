#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::vector<int>>;

int main() {
    int cases = 0;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int n = 0;
        std::string direction;
        std::cin >> n >> direction;
        Grid grid(n, std::vector<int>(n));
        for (auto& row : grid) {
            for (int& cell : row) {
                std::cin >> cell;
            }
        }
        // Make the move here.
        std::cout << "Case #" << number << ":\n";
        for (const auto& row : grid) {
            for (int column = 0; column < n; ++column) {
                std::cout << row[column] << (column + 1 < n ? ' ' : '\n');
            }
        }
    }
}
