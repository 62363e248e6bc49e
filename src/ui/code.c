/* Paints code, with each line's value at its right. The font's characters are all of one width, so
 * long lines are wrapped by counting. A line is measured by painting it out of sight. */
#include "ui/code.h"

#include "ui/widgets.h"

#include <string.h>

/* Room is always kept for a value as long as "false", so that lines stand still as values come. */
enum { VALUE_COLUMNS = 6, LINE_HEIGHT = 21 };

typedef struct {
    double size, line_height;
} Type;

static const Type PANEL_TYPE = {13, LINE_HEIGHT};

/* ---- One line ---- */

/* How much of the code fits in `room` characters, breaking at a space or after a bracket. */
static size_t length_that_fits(const char *code, size_t room) {
    size_t length = strlen(code);
    while (length > room || (code[length] && code[length] != ' ' && code[length - 1] != '(' &&
                             strcspn(code, " (") < length))
        length--;
    return length;
}

/* A line that is too long goes on below, further in. */
static void draw_line(Column *column, Type type, const CodeLine *line) {
    Canvas *canvas = &column->frame->canvas;
    const Theme *theme = column->frame->theme;
    const TextStyle style = {FONT_MONO, type.size, line->is_current ? theme->ink : theme->dim};
    const double advance = canvas_text_width(canvas, style, "0000000000") / 10;
    const size_t columns = (size_t)fmax(16, column->width / advance);
    const size_t own_indent = strspn(line->code, " ");
    size_t indent = own_indent, length = 0;
    double y = 0;
    for (const char *rest = line->code + indent; *rest; rest += length + (rest[length] == ' ')) {
        indent = own_indent + (length ? 2 : 0);
        length = length_that_fits(rest, columns - VALUE_COLUMNS - indent);
        y = box_centre(column_row(column, type.line_height)).y;
        canvas_text(canvas, (Point){column->x + (double)indent * advance, y}, ALIGN_LEFT, style,
                    phrase_of("%.*s", (int)length, rest).text);
    }
    const TextStyle value_style = {FONT_MONO, type.size, theme_sign(theme, line->sign)};
    if (canvas_text_width(canvas, value_style, line->value) >
        column->width - (double)(indent + length) * advance - 2)
        y = box_centre(column_row(column, type.line_height)).y;
    text_fitted(column->frame, (Point){column->x + column->width, y}, ALIGN_RIGHT, value_style,
                column->width, line->value);
}

static void draw_all_lines(Column *column, Type type, const Block *code) {
    for (size_t i = 0; i < code->line_count; i++)
        draw_line(column, type, &code->lines[i]);
}

/* ---- Running code, of which only some lines may fit ---- */

typedef struct {
    size_t first, end;
    double *heights;     /* of every line, shown or not */
    double above, whole; /* the height of those before `first`, and of all */
} Window;

/* Whole lines, as many as fit. Unless the user has scrolled, they spread from the current one. */
static Window choose_lines(const Column *column, Type type, const Block *code, double room) {
    const bool follows = code->scroll < 0;
    double *heights = arena_new(&column->frame->arena, code->line_count, sizeof *heights);
    Window window = {.heights = heights};
    for (size_t i = 0; i < code->line_count; i++) {
        Column unseen = {column->frame, NOWHERE.x, 0, column->width};
        draw_line(&unseen, type, &code->lines[i]);
        if (follows ? code->lines[i].is_current : code->scroll >= window.whole - LINE_HEIGHT / 2.0)
            window.first = i;
        heights[i] = unseen.y;
        window.whole += unseen.y;
    }
    window.end = window.first + 1;
    room -= heights[window.first];
    for (bool grows = true; grows;) {
        const bool down = window.end < code->line_count && heights[window.end] <= room;
        room -= down ? heights[window.end++] : 0;
        const bool up = window.first > 0 && heights[window.first - 1] <= room &&
                        (follows || window.end == code->line_count);
        room -= up ? heights[--window.first] : 0;
        grows = up || down;
    }
    for (size_t i = 0; i < window.first; i++)
        window.above += heights[i];
    return window;
}

static Window draw_lines_that_fit(Column *column, Type type, const Block *code, double room) {
    const Window window = choose_lines(column, type, code, room);
    for (size_t i = window.first; i < window.end; i++) {
        if (code->lines[i].is_current)
            canvas_box(&column->frame->canvas,
                       (Box){column->x - 10, column->y, column->width + 20, window.heights[i]}, 5,
                       column->frame->theme->axis);
        draw_line(column, type, &code->lines[i]);
    }
    return window;
}

/* ---- In the panel ---- */

static void draw_running(Column *column, const Block *code, double room_below) {
    Frame *frame = column->frame;
    const double bottom =
        box_bottom(frame->scrolls[SCROLL_PANEL].box) - round(frame->scrolls[SCROLL_PANEL].offset);
    const double all_room = bottom - column->y - 32;
    /* In a low panel, five lines of code matter more than what is under them. */
    const double room = fmax(all_room - room_below, fmin(all_room, 5 * LINE_HEIGHT));

    const Card card = card_begin(column, frame->theme->card);
    Column lines = column_indented(column, 14, 14);
    lines.y += 8;
    const Window window = draw_lines_that_fit(&lines, PANEL_TYPE, code, room);
    const double hidden = window.whole - (lines.y - card.top - 8);
    const Box box = card_end(column, card, lines.y + 24);
    if (code->button_count)
        widget_button(frame, (Box){box_right(box) - 66, box_bottom(box) - 25, 54, 22},
                      *code->buttons);
    scroll_bar(frame, SCROLL_LIST, box, window.above, box.height + hidden);
}

void code_draw_in_panel(Column *column, const Block *code, double room_below) {
    if (code->is_running) {
        draw_running(column, code, room_below);
        return;
    }
    const Card card = card_begin(column, column->frame->theme->card);
    /* No values will come, so the code may use the room that is kept for them. */
    Column lines = column_indented(column, 12, -32);
    lines.y += 8;
    draw_all_lines(&lines, PANEL_TYPE, code);
    card_end(column, card, lines.y + 8);
}

/* ---- In a presentation ---- */

/* Large type is set closer. */
static Type large_type(double size) {
    return (Type){size, round(size * 1.36)};
}

/* The width that the longest line and a value need, in type of size 1. */
static double unit_width(const Block *code) {
    double longest = 0;
    for (size_t i = 0; i < code->line_count; i++)
        longest = fmax(longest, (double)strlen(code->lines[i].code));
    return (longest + VALUE_COLUMNS + 1) * 0.62;
}

void code_draw_in_caption(Column *column, const Block *code, double size) {
    const Type type = large_type(clamp(floor(column->width / unit_width(code)), size * 0.8, size));
    const double room = 3 * type.line_height, bottom = column->y + room;
    draw_lines_that_fit(column, type, code, room);
    column->y = fmax(column->y, bottom);
}

void code_draw_large(Frame *frame, Box box, const Block *code) {
    for (int size = 24;; size--) {
        const double values = VALUE_COLUMNS * 0.6 * size;
        const double width = fmin(unit_width(code) * size, box.width + values);
        Column unseen = {frame, NOWHERE.x, 0, width};
        draw_all_lines(&unseen, large_type(size), code);
        if (unseen.y > box.height && size > 6)
            continue;
        const Point middle = box_centre(box);
        Column lines = {frame, middle.x - (width - values) / 2, middle.y - unseen.y / 2, width};
        draw_all_lines(&lines, large_type(size), code);
        return;
    }
}
