/* One line of editable text. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include "ui/frame.h"

enum { FIELD_BYTES = 4096 };

typedef struct Field {
    char text[FIELD_BYTES];
    size_t cursor;
    bool selected; /* all of it, so that typing replaces it */
} Field;

void field_set(Field *field, const char *text);
/* Line breaks become spaces, except at the end. Takes nothing, and returns false, unless the text
 * is plain UTF-8 and all of it fits. */
bool field_insert(Field *field, const char *text);
void field_press(Field *field, int key, unsigned modifiers);
void field_draw(Frame *frame, Box box, const Field *field, bool has_keyboard);

#endif
