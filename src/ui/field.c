/* Edits and draws one line of UTF-8 text. The cursor is a byte offset that always stands between
 * characters. Either all of the text is selected or none of it is. */
#include "ui/field.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static void erase(Field *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

void field_set(Field *field, const char *text) {
    *field = (Field){0};
    field_insert(field, text);
    field->selected = true;
}

static bool is_plain_text(const char *text, size_t length) {
    for (size_t at = 0, size = 0; at < length; at += size) {
        size = utf8_length(text + at, length - at);
        if (size == 0 || ((unsigned char)text[at] < ' ' && !strchr("\t\r\n", text[at])))
            return false;
    }
    return true;
}

bool field_insert(Field *field, const char *text) {
    size_t length = strlen(text);
    while (length > 0 && strchr("\r\n", text[length - 1]))
        length--;
    if ((field->selected ? 0 : strlen(field->text)) + length >= FIELD_BYTES ||
        !is_plain_text(text, length))
        return false;
    if (field->selected)
        *field = (Field){0};
    char *at = field->text + field->cursor;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++)
        at[i] = (char)(strchr("\r\n", text[i]) ? ' ' : text[i]);
    field->cursor += length;
    return true;
}

void field_press(Field *field, int key, unsigned modifiers) {
    const size_t length = strlen(field->text), cursor = field->cursor;
    /* A selection behaves as one long character. */
    const size_t before = field->selected || !cursor ? 0 : utf8_floor(field->text, cursor - 1);
    size_t after = field->selected || cursor == length ? length : cursor + 1;
    while (utf8_floor(field->text, after) != after && after < length)
        after++;
    switch (key) {
    case KEY_LEFT: field->cursor = before; break;
    case KEY_RIGHT: field->cursor = after; break;
    case KEY_HOME: field->cursor = 0; break;
    case KEY_END: field->cursor = length; break;
    case KEY_BACKSPACE: erase(field, before, field->selected ? length : cursor); break;
    case KEY_DELETE: erase(field, field->selected ? 0 : cursor, after); break;
    default: field->selected |= key == 'a' && modifiers == CTRL; return;
    }
    field->selected = false;
}

/* Tabs are kept, since they part the numbers of pasted points, but the fonts cannot draw them. */
static void copy_for_showing(const Field *field, size_t from, size_t to, char text[FIELD_BYTES]) {
    snprintf(text, FIELD_BYTES, "%.*s", (int)(to - from), field->text + from);
    for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
}

void field_draw(Frame *frame, Box box, const Field *field, bool has_keyboard) {
    Canvas *canvas = &frame->canvas;
    const TextStyle style = {FONT_MONO, 15, frame->theme->ink};
    canvas_box(canvas, box_grown(box, 1), 7,
               has_keyboard ? frame->theme->ink : frame->theme->shape);
    canvas_box(canvas, box, 6, frame->theme->background);

    /* The characters are of one width, so the part in view is found by counting them. */
    const double advance = canvas_text_width(canvas, style, "0000000000") / 10;
    const int room = (int)((box.width - 22) / advance);
    size_t start = field->cursor, end = field->cursor;
    int shown = 0;
    for (; start > 0 && shown < room; shown++)
        start = utf8_floor(field->text, start - 1);
    for (; field->text[end] && shown < room; shown++)
        do
            end++;
        while (field->text[end] && utf8_floor(field->text, end) != end);

    char text[FIELD_BYTES];
    const Point at = {box.x + 10, box_centre(box).y};
    copy_for_showing(field, start, field->cursor, text);
    const double caret = at.x + canvas_text_width(canvas, style, text);
    copy_for_showing(field, start, end, text);
    if (field->selected)
        canvas_box(canvas, (Box){at.x, at.y - 10, canvas_text_width(canvas, style, text), 20}, 2,
                   frame->theme->axis);
    canvas_text(canvas, at, ALIGN_LEFT, style, text);
    if (has_keyboard)
        canvas_box(canvas, (Box){caret, at.y - 10, 1.5, 20}, 0, frame->theme->ink);
}
