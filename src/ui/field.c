/* Edits and draws one line of UTF-8 text. The cursor is a byte offset that always stands between
 * characters. Either all of the text is selected or none of it is. */
#include "ui/field.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { TYPE_SIZE = 15, MARGIN = 10 };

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

static size_t next_character(const Field *field, size_t at) {
    at += field->text[at] != '\0';
    while (field->text[at] && utf8_floor(field->text, at) != at)
        at++;
    return at;
}

void field_press(Field *field, int key, unsigned modifiers) {
    const size_t length = strlen(field->text), cursor = field->cursor;
    /* A selection behaves as one long character. */
    const size_t before = field->selected || !cursor ? 0 : utf8_floor(field->text, cursor - 1);
    const size_t after = field->selected ? length : next_character(field, cursor);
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

typedef struct {
    size_t start, end;
    int count;      /* of characters */
    double advance; /* from one to the next */
} InView;

/* The characters are of one width, so the part in view is found by counting them. */
static InView part_in_view(const Field *field, const Frame *frame, Box box) {
    const TextStyle style = {FONT_MONO, TYPE_SIZE, {0}};
    InView part = {field->cursor, field->cursor, 0,
                   canvas_text_width(&frame->canvas, style, "0000000000") / 10};
    const int room = (int)((box.width - 2 * MARGIN - 2) / part.advance);
    for (; field->text[part.end] && part.count < room && part.count < field->shown_after;
         part.count++)
        part.end = next_character(field, part.end);
    for (; part.start > 0 && part.count < room; part.count++)
        part.start = utf8_floor(field->text, part.start - 1);
    for (; field->text[part.end] && part.count < room; part.count++)
        part.end = next_character(field, part.end);
    return part;
}

void field_click(Field *field, const Frame *frame, Box box, double x) {
    const InView part = part_in_view(field, frame, box);
    const int before = (int)clamp(round((x - box.x - MARGIN) / part.advance), 0, part.count);
    field->cursor = part.start;
    for (int i = 0; i < before; i++)
        field->cursor = next_character(field, field->cursor);
    field->shown_after = part.count - before;
    field->selected = false;
}

void field_draw(Frame *frame, Box box, const Field *field, bool has_keyboard, Action action) {
    Canvas *canvas = &frame->canvas;
    const TextStyle style = {FONT_MONO, TYPE_SIZE, frame->theme->ink};
    canvas_box(canvas, box_grown(box, 1), 7,
               has_keyboard ? frame->theme->ink : frame->theme->shape);
    canvas_box(canvas, box, 6, frame->theme->background);

    /* A click that only brings the keyboard leaves the selection, so that typing replaces it. */
    frame_add_area(frame, (Area){action.command ? AREA_BUTTON : AREA_INERT, box, action,
                                 .places_caret = has_keyboard || !field->selected});

    const InView part = part_in_view(field, frame, box);
    char text[FIELD_BYTES];
    const Point at = {box.x + MARGIN, box_centre(box).y};
    copy_for_showing(field, part.start, field->cursor, text);
    const double caret = at.x + canvas_text_width(canvas, style, text);
    copy_for_showing(field, part.start, part.end, text);
    if (field->selected)
        canvas_box(canvas, (Box){at.x, at.y - 10, canvas_text_width(canvas, style, text), 20}, 2,
                   frame->theme->axis);
    canvas_text(canvas, at, ALIGN_LEFT, style, text);
    if (has_keyboard)
        canvas_box(canvas, (Box){caret, at.y - 10, 1.5, 20}, 0, frame->theme->ink);
}
