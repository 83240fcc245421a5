#include "move.hpp"

int main() {
    const Board board = read_board(max_size);
    int direction = 0;
    std::cin >> direction;
    print(moved(board, static_cast<Direction>(direction)));
}
