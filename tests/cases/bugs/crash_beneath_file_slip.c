#include <stdio.h>

int main(void) {
    int side, cells[400], best = 0;
    FILE *source = fopen("board.txt", "r");
    fscanf(source, "%d", &side);
    for (int k = 0; k < side * side; k++) {
        fscanf(source, "%d", cells[k]);
        if (cells[k] > best) best = cells[k];
    }
    printf("%d\n", best);
    return 0;
}
// Expect boj12100: - main:5 replay; - main:8 seen
