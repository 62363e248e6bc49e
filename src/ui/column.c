/* Lays text out down a column. Wrapping is greedy: each line takes as many words as fit. Nothing is
 * kept between frames, so a card or a scrolling part learns its height only by being drawn. */
#include "ui/column.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* A scene's words can be megabytes long, and no window shows more than this of them. */
enum { LINE_BYTES = 480, PARAGRAPH_LINES = 60 };
/* Measuring text takes about as long as painting it. Past these lengths it is only estimated. */
enum { LONG_LINE_BYTES = 160, LONG_PARAGRAPH_BYTES = 600 };

TextStyle style_body(const Frame *frame) {
    return (TextStyle){FONT_TEXT, 15 + frame->extra_type, frame->theme->dim};
}

double style_line_height(TextStyle style) {
    return round(style.size * 1.42);
}

/* ---- Measuring and wrapping ---- */

/* The width of the first `length` bytes. */
static double start_width(const Frame *frame, TextStyle style, const char *text, size_t length) {
    char start[LINE_BYTES + 1];
    memcpy(start, text, length);
    start[length] = '\0';
    return canvas_text_width(&frame->canvas, style, start);
}

/* Adds up the widths of single characters, which the measurer has cached. Each is rounded, so half
 * a pixel is kept spare for it. */
static size_t bytes_that_roughly_fit(const Frame *frame, TextStyle style, const char *text,
                                     size_t length, double room) {
    size_t fits = 0;
    for (size_t size; (size = utf8_length(text + fits, length - fits)) > 0; fits += size) {
        room -= start_width(frame, style, text + fits, size) + 0.5 / frame->canvas.scale;
        if (room < 0)
            break;
    }
    return fits;
}

/* How many of the first `length` bytes fit in `room`, in whole characters. */
static size_t bytes_that_fit(const Frame *frame, TextStyle style, const char *text, size_t length,
                             double room) {
    if (length > LONG_LINE_BYTES)
        return bytes_that_roughly_fit(frame, style, text, length, room);
    size_t fits = 0, too_many = length + 1;
    while (too_many - fits > 1) {
        const size_t middle = (fits + too_many) / 2;
        if (start_width(frame, style, text, utf8_floor(text, middle)) <= room)
            fits = middle;
        else
            too_many = middle;
    }
    return utf8_floor(text, fits);
}

double text_fitted(Frame *frame, Point at, Align align, TextStyle style, double room,
                   const char *text) {
    const size_t length = utf8_floor(text, strnlen(text, LINE_BYTES));
    if (length > LONG_LINE_BYTES ? !text[bytes_that_fit(frame, style, text, length, room)]
                                 : start_width(frame, style, text, length) <= room)
        return canvas_text(&frame->canvas, at, align, style, text);
    room -= canvas_text_width(&frame->canvas, style, "…") + 1;
    if (room < 0)
        return 0;
    char cut[LINE_BYTES + 4];
    snprintf(cut, sizeof cut, "%.*s…", (int)bytes_that_fit(frame, style, text, length, room), text);
    return canvas_text(&frame->canvas, at, align, style, cut);
}

static bool is_operator(const char *word, size_t length) {
    static const char *const operators[] = {"=", "+", "-", "−", "×", "·", "/",
                                            "≈", "≥", "≤", "<", ">", "≠"};
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (length == strlen(operators[i]) && !strncmp(word, operators[i], length))
            return true;
    return false;
}

/* A formula counts as one word: a space beside an operator, or between coordinates, is no break. */
static size_t end_of_word(const char *text, size_t start, size_t limit, bool joins_formulas) {
    for (bool in_point = false;;) {
        const size_t length = strcspn(text + start, " "), end = start + length;
        if (end >= limit)
            return limit;
        in_point =
            (in_point || memchr(text + start, '(', length)) && length && text[end - 1] == ',';
        if (!joins_formulas || !(in_point || is_operator(text + start, length) ||
                                 is_operator(text + end + 1, strcspn(text + end + 1, " "))))
            return end;
        start = end + 1;
    }
}

/* Words are measured one by one, because they recur from frame to frame and so stay in the
 * measurer's cache. Whole lines would not. */
static size_t first_line_length(const Frame *frame, TextStyle style, const char *whole,
                                double room) {
    const size_t limit = utf8_floor(whole, strnlen(whole, LINE_BYTES));
    char text[LINE_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)limit, whole);
    const double space = start_width(frame, style, "n n", 3) - start_width(frame, style, "nn", 2);
    size_t length = 0;
    double width = -space;
    for (size_t start = 0, end = 0; start < limit; start = ++end) {
        end = end_of_word(text, start, limit, true);
        if (start_width(frame, style, text + start, end - start) > room)
            end = end_of_word(text, start, limit, false);
        width += space + start_width(frame, style, text + start, end - start);
        /* The sum is only near the truth, so measure the line itself when it is close. */
        if (width > room * 0.92 &&
            (width > room * 1.08 || start_width(frame, style, text, end) > room))
            return length ? length : bytes_that_fit(frame, style, text, end, room);
        length = end;
    }
    return length;
}

static size_t rough_line_length(const Frame *frame, TextStyle style, const char *text,
                                double room) {
    const size_t fits = bytes_that_roughly_fit(frame, style, text, strnlen(text, LINE_BYTES), room);
    for (size_t end = fits; end > 0; end--)
        if (text[end] == ' ' || !text[end])
            return end;
    return fits;
}

void column_text(Column *column, TextStyle style, const char *text) {
    const bool is_long = strnlen(text, LONG_PARAGRAPH_BYTES) == LONG_PARAGRAPH_BYTES;
    for (int lines = 1; *text && lines <= PARAGRAPH_LINES; lines++) {
        const size_t length = (is_long ? rough_line_length : first_line_length)(
            column->frame, style, text, column->width);
        const Box row = column_row(column, style_line_height(style));
        const Point at = {row.x, box_centre(row).y};
        if (length == 0 || lines == PARAGRAPH_LINES) {
            text_fitted(column->frame, at, ALIGN_LEFT, style, column->width, text);
            return;
        }
        char line[LINE_BYTES + 1];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (box_overlaps(row, column->frame->canvas.clip))
            canvas_text(&column->frame->canvas, at, ALIGN_LEFT, style, line);
        text += length + strspn(text + length, " ");
    }
}

double text_height(Frame *frame, TextStyle style, double width, const char *text) {
    Column unseen = {frame, NOWHERE.x, 0, width};
    column_text(&unseen, style, text);
    return unseen.y;
}

void column_heading(Column *column, const char *text) {
    column_text(column, (TextStyle){FONT_BOLD, 12, column->frame->theme->dim}, text);
    column->y += 6;
}

void column_title(Column *column, Color color, const char *text) {
    TextStyle style = {FONT_BOLD, 28, color};
    const double bottom = column->y + style_line_height(style);
    while (style.size > 20 &&
           canvas_text_width(&column->frame->canvas, style, text) > column->width)
        style.size -= 4;
    column->y = bottom - style_line_height(style) - 2;
    column_text(column, style, text);
}

/* ---- Rows, cards and scrolling ---- */

Box column_row(Column *column, double height) {
    column->y += height;
    return (Box){column->x, column->y - height, column->width, height};
}

Column column_indented(const Column *column, double left, double right) {
    return (Column){column->frame, column->x + left, column->y, column->width - left - right};
}

Card card_begin(const Column *column, Color color) {
    Canvas *canvas = &column->frame->canvas;
    const Card card = {canvas->item_count, column->y};
    /* The box must be painted before its content, so it is added here and card_end sets its size.
     * The canvas drops it if nothing can be seen. */
    canvas_box(canvas, canvas->clip, 8, color);
    return canvas->item_count > card.item ? card : (Card){SIZE_MAX, column->y};
}

Box card_end(Column *column, Card card, double bottom) {
    Canvas *canvas = &column->frame->canvas;
    const Box box = {column->x, card.top, column->width, bottom - card.top};
    if (card.item != SIZE_MAX)
        canvas->items[card.item].box = box;
    column->y = bottom;
    return box;
}

Column scroll_begin(Frame *frame, Scroller scroller, Box box, double margin, double offset) {
    canvas_clip(&frame->canvas, box);
    frame->scrolls[scroller].box = box;
    frame->scrolls[scroller].offset = offset;
    return (Column){frame, box.x + margin, box.y - round(offset), box.width - 2 * margin};
}

void scroll_end(const Column *column, Scroller scroller) {
    const Box box = column->frame->scrolls[scroller].box;
    const double offset = column->frame->scrolls[scroller].offset;
    scroll_bar(column->frame, scroller, box, offset, column->y + round(offset) - box.y);
}

void scroll_bar(Frame *frame, Scroller scroller, Box box, double offset, double content_height) {
    const double limit = fmax(0, content_height - box.height);
    frame->scrolls[scroller].box = box_common(box, frame->canvas.clip);
    frame->scrolls[scroller].offset = offset;
    frame->scrolls[scroller].limit = limit;
    if (limit == 0)
        return;
    const Box track = {box_right(box) - 11, box.y + 4, 11, box.height - 8};
    const bool hot = frame_add_area(frame, (Area){.kind = AREA_SCROLLBAR,
                                                  .box = track,
                                                  .action = {"scroll", (int)scroller, NULL},
                                                  .steps = SCROLLBAR_STEPS});
    const double length = fmax(20, track.height * box.height / content_height);
    const double top = track.y + (track.height - length) * fmin(1, offset / limit);
    canvas_box(&frame->canvas, (Box){track.x + 4, top, 4, length}, 2,
               hot ? frame->theme->dim : frame->theme->shape);
}
