/* Wrong: it hopes that all the tiles can be merged into one. */
#include <stdio.h>

int main(void) {
    int tile, total = 0, answer = 1;
    scanf("%*d");
    while (scanf("%d", &tile) == 1) {
        total += tile;
    }
    while (2 * answer <= total) {
        answer *= 2;
    }
    printf("%d\n", answer);
}
