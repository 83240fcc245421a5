/* Correct for boj12100: one function plays all five moves of a sequence. */
#include <stdio.h>
#include <string.h>

int n, best, ways[5], start[20][20], board[20][20];

int* cell(int way, int line, int distance) {
    const int along = way % 2 == 0 ? distance : n - 1 - distance;
    return way < 2 ? &board[line][along] : &board[along][line];
}

void play(void) {
    for (int i = 0; i < 5 * n; i++) {
        const int way = ways[i / n];
        const int line = i % n;
        for (int from = 1, to = 0; from < n; from++) {
            const int tile = *cell(way, line, from);
            *cell(way, line, from) = 0;
            if (tile != 0 && tile == *cell(way, line, to)) {
                *cell(way, line, to++) *= 2;
            } else if (tile != 0) {
                to += *cell(way, line, to) != 0;
                *cell(way, line, to) = tile;
            }
        }
    }
}

void choose(int count) {
    if (count == 5) {
        memcpy(board, start, sizeof board);
        play();
        for (int i = 0; i < n * n; i++) {
            best = board[i / n][i % n] > best ? board[i / n][i % n] : best;
        }
        return;
    }
    for (int way = 0; way < 4; way++) {
        ways[count] = way;
        choose(count + 1);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &start[i / n][i % n]);
    }
    choose(0);
    printf("%d\n", best);
    return 0;
}
