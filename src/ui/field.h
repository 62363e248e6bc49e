/* One line of editable text. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include "ui/frame.h"

enum { FIELD_BYTES = 4096 };

typedef struct Field {
    char text[FIELD_BYTES];
    size_t cursor;
    int shown_after; /* characters kept in view after the cursor, so that a click shifts nothing */
    bool selected;   /* all of it, so that typing replaces it */
} Field;

void field_set(Field *field, const char *text);
/* Line breaks become spaces, except at the end. Takes nothing, and returns false, unless the text
 * is plain UTF-8 and all of it fits. */
bool field_insert(Field *field, const char *text);
void field_press(Field *field, int key, unsigned modifiers);
/* `action` gives it the keyboard, and may be empty. */
void field_draw(Frame *frame, Box box, const Field *field, bool has_keyboard, Action action);
/* Puts the cursor at the gap between characters that is nearest to x. */
void field_click(Field *field, const Frame *frame, Box box, double x);

#endif
