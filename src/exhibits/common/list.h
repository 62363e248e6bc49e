/* A card of rows that scrolls, so that only those in view need be worked out. */
#ifndef EXHIBITS_COMMON_LIST_H
#define EXHIBITS_COMMON_LIST_H

#include "exhibits/exhibit.h"

enum { LIST_ROW_HEIGHT = 28, LIST_MOST_ROWS = 6 };

typedef struct {
    size_t first, end, count;
    double offset;
    Card card;
    Column rows;
} List;

/* Until the user scrolls, row `wanted` is in view. */
List list_begin(const Drawing *drawing, const Column *column, size_t count, size_t wanted);
void list_end(const Drawing *drawing, Column *column, const List *list);

static inline Box list_row(List *list) {
    return column_row(&list->rows, LIST_ROW_HEIGHT);
}

#endif
