/* Correct: slide, merge, and slide again. */
#include <stdio.h>

static void slide(int* line[4]) {
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < 3; i++) {
            if (*line[i] == 0) {
                *line[i] = *line[i + 1];
                *line[i + 1] = 0;
            }
        }
    }
}

int main(void) {
    int cells[17];
    for (int i = 0; i < 17; i++) {
        scanf("%d", &cells[i]);
    }
    for (int k = 0; k < 4; k++) {
        int* line[4];
        for (int i = 0; i < 4; i++) {
            const int place = cells[16] < 2 ? i : 3 - i;
            line[i] = &cells[cells[16] % 2 == 0 ? 4 * k + place : 4 * place + k];
        }
        slide(line);
        for (int i = 0; i < 3; i++) {
            if (*line[i] == *line[i + 1]) {
                *line[i] *= 2;
                *line[i + 1] = 0;
            }
        }
        slide(line);
    }
    for (int i = 0; i < 16; i++) {
        printf("%d%c", cells[i], i % 4 == 3 ? '\n' : ' ');
    }
    return 0;
}
