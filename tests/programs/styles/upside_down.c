/* Correct for kattis2048: row 0 is the bottom one, and every write goes through a setter. */
#include <stdio.h>

int board[4][4];

int index_of(int way, int line, int distance) {
    const int along = way == 0 || way == 3 ? distance : 3 - distance;
    return way % 2 == 0 ? 4 * line + along : 4 * along + line;
}

int get(int way, int line, int distance) {
    const int index = index_of(way, line, distance);
    return board[index / 4][index % 4];
}

void set(int index, int tile) {
    board[index / 4][index % 4] = tile;
}

void move(int way) {
    for (int line = 0; line < 4; line++) {
        for (int from = 1, to = 0; from < 4; from++) {
            const int tile = get(way, line, from);
            set(index_of(way, line, from), 0);
            if (tile != 0 && tile == get(way, line, to)) {
                set(index_of(way, line, to++), 2 * tile);
            } else if (tile != 0) {
                to += get(way, line, to) != 0;
                set(index_of(way, line, to), tile);
            }
        }
    }
}

int main(void) {
    int way = 0;
    for (int i = 0; i < 16; i++) {
        scanf("%d", &board[3 - i / 4][i % 4]);
    }
    scanf("%d", &way);
    move(way);
    for (int i = 0; i < 16; i++) {
        printf("%d%c", board[3 - i / 4][i % 4], i % 4 == 3 ? '\n' : ' ');
    }
    return 0;
}
