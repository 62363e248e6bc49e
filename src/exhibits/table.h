/* Every exhibit, and the views and words that they bring. */
#ifndef EXHIBITS_TABLE_H
#define EXHIBITS_TABLE_H

#include "exhibits/exhibit.h"
#include "scene/format/options.h"

enum { EXHIBIT_LIMIT = 12 };

/* It ends with NULL. */
extern const Exhibit *const EXHIBITS[EXHIBIT_LIMIT];

/* In the order in which the table first names them; NULL after the last. */
const View *table_view(int index);
/* The row of the exhibit that explains the shape in focus. */
size_t table_row(const Display *display);
Vocabulary table_vocabulary(void);

static inline const View *display_view(const Display *display) {
    return table_view(display->setup.view);
}

#endif
