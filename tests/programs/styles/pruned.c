/* Correct for boj12100: each move fills the next layer, and hopeless branches are cut. */
#include <stdio.h>

int n, best, layers[6][20][20];

int from_wall(int way, int steps) {
    return way % 2 == 0 ? steps : n - 1 - steps;
}

void move(int depth, int way) {
    for (int line = 0; line < n; line++) {
        int tiles[20];
        int count = 0;
        int waiting = 0;
        for (int i = 0; i < n; i++) {
            const int at = from_wall(way, i);
            const int tile = layers[depth][way < 2 ? line : at][way < 2 ? at : line];
            if (tile != 0 && tile == waiting) {
                tiles[count - 1] *= 2;
                waiting = 0;
            } else if (tile != 0) {
                tiles[count++] = waiting = tile;
            }
        }
        for (int i = 0; i < n; i++) { /* The empty cells too. */
            const int at = from_wall(way, i);
            layers[depth + 1][way < 2 ? line : at][way < 2 ? at : line] = i < count ? tiles[i] : 0;
        }
    }
}

int largest(int board[20][20]) {
    int most = 0;
    for (int cell = 0; cell < n * n; cell++) {
        most = board[cell / n][cell % n] > most ? board[cell / n][cell % n] : most;
    }
    return most;
}

void search(int depth) {
    const int score = largest(layers[depth]);
    best = score > best ? score : best;
    for (int way = 0; way < 4 && score << (5 - depth) > best; way++) {
        move(depth, way);
        search(depth + 1);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &layers[0][i / n][i % n]);
    }
    search(0);
    printf("%d\n", best);
    return 0;
}
