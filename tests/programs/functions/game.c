/* The shapes that a move may have in C. */
#include <stdint.h>

typedef enum { DIR_UP = 1, DIR_DOWN = 2, DIR_LEFT = 4, DIR_RIGHT = 8 } Direction;
typedef uint32_t Board[8][8];

static void push(const uint32_t* line, uint32_t* out, int length) {
    int filled = 0;
    for (int i = 0; i < length; i++) {
        out[i] = 0;
    }
    for (int i = 0; i < length; i++) {
        if (line[i] != 0 && out[filled] == line[i]) {
            out[filled++] *= 2;
        } else if (line[i] != 0) {
            filled += out[filled] != 0;
            out[filled] = line[i];
        }
    }
}

static uint32_t* cell(Board board, int size, Direction direction, int lane, int depth) {
    const int place = direction == DIR_DOWN || direction == DIR_RIGHT ? size - 1 - depth : depth;
    return direction >= DIR_LEFT ? &board[lane][place] : &board[place][lane];
}

void move(Board board, int size, Direction direction) {
    for (int lane = 0; lane < size; lane++) {
        uint32_t line[8] = {0};
        uint32_t pushed[8];
        for (int depth = 0; depth < size; depth++) {
            line[depth] = *cell(board, size, direction, lane, depth);
        }
        push(line, pushed, size);
        for (int depth = 0; depth < size; depth++) {
            *cell(board, size, direction, lane, depth) = pushed[depth];
        }
    }
}

void left(Board board, int n) {
    move(board, n, DIR_LEFT);
}
void up(Board board, int n) {
    move(board, n, DIR_UP);
}
void right(Board board, int n) {
    move(board, n, DIR_RIGHT);
}
void down(Board board, int n) {
    move(board, n, DIR_DOWN);
}
