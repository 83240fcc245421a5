#include "move.hpp"

struct Case {
    Board board;
    std::vector<Direction> moves;
};

// With no count, they go on to the end of the line.
std::vector<Direction> read_moves(int count) {
    std::vector<Direction> moves;
    for (std::string word; (count > 0 ? static_cast<int>(moves.size()) < count
                                      : moves.empty() || std::cin.peek() == ' ') &&
                           std::cin >> word;) {
        const auto* const found = std::find(direction_words.begin(), direction_words.end(), word);
        moves.push_back(static_cast<Direction>(found - direction_words.begin()));
    }
    return moves;
}

Board read_board(int rows) {
    Board board(rows);
    for (Line& row : board) {
        for (int i = 0; i < columns; ++i) {
            std::cin >> row[i];
        }
    }
    return board;
}

Case read_case() {
    Case item;
    int rows = min_rows;
    int count = min_moves == max_moves ? max_moves : 0;
    columns = min_columns;
    std::istringstream pattern(input_pattern);
    for (std::string word; pattern >> word;) {
        if (word == "{board}") {
            item.board = read_board(rows);
        } else if (word == "{moves}") {
            item.moves = read_moves(count);
        } else if (word == "{count}") {
            std::cin >> count;
        } else if (word[0] != '{') {
            std::cin >> word;
        } else {
            int size = 0;
            std::cin >> size;
            rows = is_square || word != "{columns}" ? size : rows;
            columns = is_square || word != "{rows}" ? size : columns;
        }
    }
    return item;
}

// A judge sets the time limit by this program, so it prunes no better than a contestant's would.
void improve(int& best, const Board& board, int so_far, int moves_left) {
    constexpr bool are_opposites_alike = !is_fibonacci;  // In the tiles that they make.
    const long long largest = largest_tile(board);
    best = static_cast<int>(std::max<long long>(best, asks_score ? so_far : largest));
    const long long bound = largest << moves_left;
    if (moves_left == 0 || (!asks_score && bound <= best)) {
        return;
    }
    const int directions = moves_left == 1 && are_opposites_alike ? 2 : 4;
    for (int direction = 0; direction < directions; ++direction) {
        int total = so_far;
        const Board next = moved(board, static_cast<Direction>(direction), total);
        if (next != board) {
            improve(best, next, total, moves_left - 1);
        }
    }
}

std::string board_text(const Board& board) {
    std::string text;
    for (const Line& row : board) {
        for (int i = 0; i < columns; ++i) {
            text += std::to_string(row[i]) + (i + 1 == columns ? '\n' : ' ');
        }
    }
    text.pop_back();
    return text;
}

void fill_in(std::string& text, const std::string& name, const std::string& value) {
    if (const std::size_t place = text.find(name); place != std::string::npos) {
        text.replace(place, name.size(), value);
    }
}

int main() {
    int cases = 1;
    if (max_cases > 0) {
        std::cin >> cases;
    }
    for (int number = 1; number <= cases; ++number) {
        auto [board, moves] = read_case();
        int result = 0;
        for (const Direction direction : moves) {
            board = moved(board, direction, result);
        }
        if (search > 0) {
            improve(result, board, 0, search);
        }
        std::string text = output_pattern;
        fill_in(text, "{case}", std::to_string(number));
        fill_in(text, "{score}", std::to_string(result));
        fill_in(text, "{largest}", std::to_string(search > 0 ? result : largest_tile(board)));
        fill_in(text, "{board}", board_text(board));
        std::cout << text << '\n';
    }
}
