#include <cstdlib>
#include <iostream>
#include <string>

#include "limits.hpp"

int line_number = 1;

void require(bool holds, const std::string& what) {
    if (!holds) {
        std::cerr << "line " << line_number << ": expected " << what << '\n';
        std::exit(43);
    }
}

void read_space() {
    require(std::cin.get() == ' ', "a space");
}

void read_line_end() {
    require(std::cin.get() == '\n', "the end of the line");
    ++line_number;
}

std::string read_word() {
    std::string word;
    while (std::cin.peek() > ' ') {
        word += static_cast<char>(std::cin.get());
    }
    return word;
}

// Only its plainest spelling counts, with no sign and no leading zero.
int read_number(int low, int high) {
    const std::string word = read_word();
    const long number = std::strtol(word.c_str(), nullptr, 10);
    require(number >= low && number <= high && word == std::to_string(number),
            "a number from " + std::to_string(low) + " to " + std::to_string(high));
    return static_cast<int>(number);
}

void read_board(int n) {
    bool has_tile = false;
    for (int cell = 1; cell <= n * n; ++cell) {
        const int tile = read_number(0, largest_input_tile);
        require(tile != 1 && (tile & (tile - 1)) == 0, "0 or a power of two from 2 up");
        has_tile = has_tile || tile != 0;
        require(has_tile || cell < n * n || layout != Layout::one_search, "at least one tile");
        cell % n == 0 ? read_line_end() : read_space();
    }
}

void read_case() {
    const int n = read_number(min_size, max_size);
    if (layout == Layout::many_moves) {
        read_space();
        const std::string name = read_word();
        require(name == "left" || name == "up" || name == "right" || name == "down", "a direction");
    }
    read_line_end();
    read_board(n);
}

int main() {
    if (layout == Layout::one_move) {
        read_board(max_size);
        read_number(0, 3);
        read_line_end();
    } else if (layout == Layout::many_moves) {
        int cases = read_number(1, max_cases);
        for (read_line_end(); cases > 0; --cases) {
            read_case();
        }
    } else {
        read_case();
    }
    require(std::cin.get() == std::char_traits<char>::eof(), "the end of the file");
    return 42;
}
