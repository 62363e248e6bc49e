/* Every exhibit, and the views and words that they bring. */
#ifndef EXHIBITS_TABLE_H
#define EXHIBITS_TABLE_H

#include "exhibits/exhibit.h"
#include "scene/format/options.h"

enum { EXHIBIT_LIMIT = 16, TAB_LIMIT = 8 };

/* It ends with NULL. */
extern const Exhibit *const EXHIBITS[EXHIBIT_LIMIT];

/* In the order in which the table first names them; NULL after the last. */
const View *table_view(int index);
typedef struct {
    Topic topics[TAB_LIMIT + 1];
} Tabs;

/* Of all the exhibits that could explain the shape in focus. */
Tabs table_tabs(const Display *display);
/* The row of the exhibit that explains the shape in focus. */
size_t table_row(const Display *display);
Vocabulary table_vocabulary(void);

static inline const View *display_view(const Display *display) {
    return table_view(display->setup.view);
}

static inline const Exhibit *display_exhibit(const Display *display) {
    return EXHIBITS[table_row(display)];
}

#endif
