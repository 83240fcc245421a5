// Wrong: it does not compile.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    std::cout << largest << '\n';
}
