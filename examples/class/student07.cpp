// Wrong: it prints the largest tile that it was given.
#include <algorithm>
#include <iostream>

int main() {
    int n, tile, largest = 0;
    std::cin >> n;
    while (std::cin >> tile) {
        largest = std::max(largest, tile);
    }
    std::cout << largest << std::endl;
}
