/* A run: numbers with no bracket among them, and what stands between them. */
#ifndef SCENE_FORMAT_RUN_H
#define SCENE_FORMAT_RUN_H

#include "scene/format/scanner.h"

/* The strongest thing between two numbers: a mark, else a line break, else a tab. */
typedef enum { GAP_SPACE, GAP_TAB, GAP_LINE, GAP_COMMA, GAP_SEMICOLON, GAP_BAR } Gap;

/* One number of a run. */
typedef struct {
    Number value;
    const char *start, *end;
    Gap gap;         /* before it */
    bool starts_row; /* it is the first on its line, or follows a point's name */
    int axis;        /* that it is named for, or NO_AXIS */
} Entry;

typedef struct {
    char bracket;      /* that opens it, or '\0' */
    bool is_one_point; /* its statement takes no more */
    Entry *numbers;    /* for the owner to free */
    size_t count, capacity;
    bool has_names;
} Run;

/* Up to a closing bracket or the end. Decimal commas are taken where they can be nothing else. */
bool read_run(Scanner *scanner, Run *run);
/* Whether all that parts numbers[index] from the one before is a comma between digits. */
bool run_has_tight_comma(const Run *run, size_t index);
/* Quotes the line of numbers[index], and returns false. */
bool run_fail(Scanner *scanner, const Run *run, size_t index, const char *fault);

#endif
