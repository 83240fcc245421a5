#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <sstream>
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

bool is_tile(int value) {
    int tile = is_fibonacci ? 1 : 2;
    for (int before = 1; tile < value && tile <= largest_input_tile;) {
        const int next = tile + (is_fibonacci ? before : tile);
        before = tile;
        tile = next;
    }
    return tile == value && value <= largest_input_tile;
}

// What the case has given so far. 0 if it is yet to come.
struct Sizes {
    int rows = 0;
    int columns = 0;
    int count = 0;
};

void read_board(int rows, int columns) {
    bool has_tile = false;
    for (int cell = 1; cell <= rows * columns; ++cell) {
        const int value = read_number(std::min(rock, 0), std::max(rock, largest_input_tile));
        require(value == 0 || value == rock || is_tile(value), "a gap, a tile or any rock");
        has_tile = has_tile || is_tile(value);
        require(has_tile || cell < rows * columns || search == 0, "at least one tile");
        cell % columns == 0 ? read_line_end() : read_space();
    }
}

// With no count, they go on to the end of the line.
void read_moves(int count) {
    const int fewest = count > 0 ? count : min_moves;
    const int most = count > 0 ? count : max_moves;
    for (int done = 0; done < fewest || (done < most && std::cin.peek() == ' '); ++done) {
        if (done > 0) {
            read_space();
        }
        require(std::count(direction_words.begin(), direction_words.end(), read_word()) > 0,
                "a direction");
    }
}

void read_value(const std::string& name, Sizes& sizes) {
    if (name == "{moves}") {
        read_moves(sizes.count);
    } else if (name == "{count}") {
        sizes.count = read_number(min_moves, max_moves);
    } else if (name[0] != '{') {
        require(read_word() == name, name);
    } else if (is_square || name == "{size}") {
        sizes.rows =
            sizes.rows > 0 ? read_number(sizes.rows, sizes.rows) : read_number(min_rows, max_rows);
        sizes.columns = sizes.rows;
    } else if (name == "{rows}") {
        sizes.rows = read_number(min_rows, max_rows);
    } else {
        sizes.columns = read_number(min_columns, max_columns);
    }
}

void read_case() {
    Sizes sizes;
    std::istringstream pattern(input_pattern);
    for (std::string line; std::getline(pattern, line);) {
        if (line == "{board}") {
            read_board(std::max(sizes.rows, min_rows), std::max(sizes.columns, min_columns));
            continue;
        }
        std::istringstream names(line);
        for (std::string name; names >> name;) {
            read_value(name, sizes);
            if (!names.eof()) {
                read_space();
            }
        }
        read_line_end();
    }
}

int main() {
    int cases = 1;
    if (max_cases > 0) {
        cases = read_number(1, max_cases);
        read_line_end();
    }
    for (; cases > 0; --cases) {
        read_case();
    }
    require(std::cin.get() == std::char_traits<char>::eof(), "the end of the file");
    return 42;
}
