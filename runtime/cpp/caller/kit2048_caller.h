/* Calls a student's function in C. docs/functions.md gives the protocol. The kit writes the call
 * itself, from the function's prototype. Any pointer is passed as void *, and any integer as long. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KIT2048_IS_INTEGER(type) (__builtin_classify_type(*(type *)0) == 1)

enum { kit2048_widest = 128, kit2048_most_parameters = 8 };

/* How a parameter or a result holds its cells. */
struct kit2048_layout {
    int cell_bytes; /* 0 if it holds none. */
    int row_length; /* 0 if a row is as long as the board is wide. */
    int has_row_pointers;
};

struct kit2048_question {
    char roles[16];
    char direction[256];
    int function;
    int rows;
    int columns;
    long cells[kit2048_widest * kit2048_widest];
    void *pointers[kit2048_most_parameters];
};

static char *kit2048_cell(const struct kit2048_question *question, struct kit2048_layout layout,
                          const void *table, int row, int column) {
    const int length = layout.row_length != 0 ? layout.row_length : question->columns;
    char *const start = layout.has_row_pointers ? ((char *const *)table)[row]
                                                : (char *)table + (row * length * layout.cell_bytes);
    return start + (column * layout.cell_bytes);
}

static void *kit2048_table(struct kit2048_question *question, int place, struct kit2048_layout layout) {
    static long memory[kit2048_most_parameters][kit2048_widest * kit2048_widest];
    static void *starts[kit2048_most_parameters][kit2048_widest];
    void *const table = layout.has_row_pointers ? (void *)starts[place] : (void *)memory[place];
    memset(memory[place], 0, sizeof(long) * kit2048_widest * (question->rows + 1));
    for (int row = 0; row < question->rows; row++) {
        starts[place][row] = &memory[place][row * kit2048_widest];
        for (int column = 0; column < question->columns && question->roles[place] == 'g'; column++) {
            /* The processor keeps the low bytes first. */
            memcpy(kit2048_cell(question, layout, table, row, column),
                   &question->cells[(row * question->columns) + column], layout.cell_bytes);
        }
    }
    return question->pointers[place] = table;
}

static long kit2048_integer(const struct kit2048_question *question, int place) {
    const char role = question->roles[place];
    return role == 'd' ? atol(question->direction) : role == 'r' ? question->rows : role == 'c' ? question->columns : 0;
}

static void kit2048_write(FILE *out, const struct kit2048_question *question, struct kit2048_layout layout,
                          const void *table, const char *manner) {
    for (int row = 0; row < question->rows; row++) {
        for (int column = 0; column < question->columns; column++) {
            const char *const cell = kit2048_cell(question, layout, table, row, column);
            fprintf(out, "%ld ", layout.cell_bytes == 1   ? *(const unsigned char *)cell
                                 : layout.cell_bytes == 2 ? *(const short *)cell
                                 : layout.cell_bytes == 4 ? *(const int *)cell : *(const long *)cell);
        }
        fputc('\n', out);
    }
    fprintf(out, "%s\n", manner);
}

static int kit2048_holds_result(const struct kit2048_question *question, int place) {
    return question->roles[place] == (strchr(question->roles, 'o') != NULL ? 'o' : 'g');
}

static int kit2048_read(struct kit2048_question *question) {
    if (scanf("%d %255s %d %d", &question->function, question->direction, &question->rows, &question->columns) != 4) {
        return 0;
    }
    for (int cell = 0; cell < question->rows * question->columns; cell++) {
        (void)!scanf("%ld", &question->cells[cell]);
    }
    return 1;
}

/* unistd.h would bring in names that students use, such as `link` and `pause`. */
extern int dup(int);
extern int dup2(int, int);

/* What the student's code prints goes to standard error. */
static int kit2048_serve(void (*describe)(FILE *), void (*call)(FILE *, struct kit2048_question *)) {
    static struct kit2048_question question;
    FILE *const out = fdopen(dup(1), "w");
    dup2(2, 1);
    if (scanf("%15s%*[^\n]", question.roles) == 1 && strcmp(question.roles, "describe") == 0) {
        describe(out);
    }
    while (kit2048_read(&question)) {
        call(out, &question);
    }
    return fclose(out);
}
