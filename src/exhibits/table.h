/* Every exhibit, and the views and words that they bring. */
#ifndef EXHIBITS_TABLE_H
#define EXHIBITS_TABLE_H

#include "exhibits/exhibit.h"
#include "scene/lesson.h"

enum { EXHIBIT_LIMIT = 20, TAB_LIMIT = 8 };

/* It ends with NULL. */
extern const Exhibit *const EXHIBITS[EXHIBIT_LIMIT];

/* In the order in which the table first names them; NULL after the last. */
const View *table_view(int index);
typedef struct {
    Topic topics[TAB_LIMIT + 1];
    int shown; /* the place of the one that is open */
} Tabs;

/* The panel's row of tabs for the shape in focus. */
Tabs table_tabs(const Display *display);
/* Whether that shape can be given the tab in this view. A shape of three corners has more than its
 * row shows at one time. The word may be NULL. */
bool table_has_topic(const Display *display, const char *word);
/* Opens a tab that it has. Shapes that are written with the other keyword keep theirs. */
void table_choose(Display *display, const char *word);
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
