#include <string>

#include "move.hpp"

int main() {
    const std::vector<std::string> names{"left", "up", "right", "down"};
    int cases = 0;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        int n = 0;
        std::string name;
        std::cin >> n >> name;
        const auto direction = std::find(names.begin(), names.end(), name) - names.begin();
        std::string label = case_label;
        std::cout << label.replace(label.find('x'), 1, std::to_string(number)) << '\n';
        print(moved(read_board(n), static_cast<Direction>(direction)));
    }
}
