// Prints what the languages need, for the scripts that install it all beforehand.
#include <iostream>

#include "languages/language.hpp"

int main() {
    std::cout << kit2048::package_list();
}
