// The shapes that a move may have in C++, in a program with a main of its own.
#include <array>
#include <iostream>
#include <string>
#include <vector>

namespace game {

enum class Side { north, east, south, west };

using Grid = std::vector<std::vector<int>>;

void push(int* line, int length) {
    int filled = 0;
    bool is_open = false;
    for (int i = 0; i < length; ++i) {
        const int tile = line[i];
        line[i] = 0;
        if (tile != 0 && is_open && line[filled - 1] == tile) {
            line[filled - 1] = 2 * tile;
            is_open = false;
        } else if (tile != 0) {
            line[filled++] = tile;
            is_open = true;
        }
    }
}

template <typename Table>
void shift(Table& table, int size, bool is_across, bool is_backwards) {
    for (int lane = 0; lane < size; ++lane) {
        const auto cell = [&](int depth) -> int& {
            const int place = is_backwards ? size - 1 - depth : depth;
            return is_across ? table[lane][place] : table[place][lane];
        };
        std::vector<int> line(size);
        for (int depth = 0; depth < size; ++depth) {
            line[depth] = cell(depth);
        }
        push(line.data(), size);
        for (int depth = 0; depth < size; ++depth) {
            cell(depth) = line[depth];
        }
    }
}

struct Rules {
    static Grid tilt(Grid grid, Side side) {
        shift(grid, static_cast<int>(grid.size()), side == Side::west || side == Side::east,
              side == Side::east || side == Side::south);
        return grid;
    }
};

}  // namespace game

bool by_key(std::array<std::array<int, 4>, 4>& board, char key, int& score) {
    game::shift(board, 4, key == 'a' || key == 'd', key == 'd' || key == 's');
    return ++score > 0;
}

void by_word(const std::string& word, int** board, int n) {
    game::shift(board, n, word == "LEFT" || word == "RIGHT", word == "RIGHT" || word == "DOWN");
}

void with_options(game::Grid& /*board*/, game::Side /*side*/, double /*chance*/) {}

int main() {
    std::cout << "a game\n";
}
