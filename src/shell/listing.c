#include "shell/listing.h"

#include "ui/render.h"
#include "ui/table.h"

#include <string.h>

/* Room is always kept for a value as long as "false", so that lines stand still as values come. */
enum { VALUE_COLUMNS = 6, LINE_HEIGHT = 21, ROOM_FOR_WORKING = 132, ROOM_FOR_PIECES = 66 };
enum { ROOM_FOR_TABLE = 160 };

typedef struct {
    double size, line_height;
} Type;

static const Type PANEL_TYPE = {13, LINE_HEIGHT};

/* A row of code that is too long goes on below, further in. Unless `draws`, this only measures. */
static void set_row(Column *column, Type type, const char *code, const LineValue *value,
                    bool is_current, bool draws) {
    Canvas *canvas = &column->frame->canvas;
    const Theme *theme = column->frame->theme;
    const TextStyle style = {FONT_MONO, type.size, is_current ? theme->ink : theme->dim};
    const double advance = canvas_text_width(canvas, style, "0000000000") / 10;
    const size_t columns = (size_t)fmax(16, column->width / advance);
    size_t indent = strspn(code, " "), length = 0;
    double y = 0;
    for (const char *rest = code + indent; *rest; rest += length + (rest[length] == ' ')) {
        indent = strspn(code, " ") + (length ? 2 : 0);
        const size_t room = columns - VALUE_COLUMNS - indent;
        length = strlen(rest);
        while (length > room || (rest[length] && rest[length] != ' ' && rest[length - 1] != '(' &&
                                 strcspn(rest, " (") < length))
            length--;
        y = box_centre(column_row(column, type.line_height)).y;
        if (draws)
            canvas_text(canvas, (Point){column->x + (double)indent * advance, y}, ALIGN_LEFT, style,
                        phrase_of("%.*s", (int)length, rest).text);
    }
    const TextStyle value_style = {FONT_MONO, type.size, theme_sign(theme, value->sign)};
    if (canvas_text_width(canvas, value_style, value->phrase.text) >
        column->width - (double)(indent + length) * advance - 2)
        y = box_centre(column_row(column, type.line_height)).y;
    if (draws)
        text_fitted(column->frame, (Point){column->x + column->width, y}, ALIGN_RIGHT, value_style,
                    column->width, value->phrase.text);
}

typedef struct {
    size_t first, end;
    double heights[LISTING_ROW_LIMIT], whole;
} RowsShown;

/* Whole rows, as many as fit. Unless the user has scrolled, they spread from the current one. */
static RowsShown choose_rows(const Drawing *drawing, const Column *column, Type type,
                             const Narration *narration, size_t current, double room) {
    const Listing *listing = drawing->steps.listing;
    RowsShown rows = {.first = drawing->list_scroll < 0 ? current : 0};
    for (size_t i = 0; i < listing->count; i++) {
        Column unseen = {column->frame, 0, 0, column->width};
        set_row(&unseen, type, listing->rows[i].text, &narration->values[i], false, false);
        if (drawing->list_scroll >= rows.whole - LINE_HEIGHT / 2.0 && drawing->list_scroll >= 0)
            rows.first = i;
        rows.whole += rows.heights[i] = unseen.y;
    }
    rows.end = rows.first + 1;
    room -= rows.heights[rows.first];
    for (bool grows = true; grows;) {
        const bool down = rows.end < listing->count && rows.heights[rows.end] <= room;
        room -= down ? rows.heights[rows.end++] : 0;
        const bool up = rows.first > 0 && rows.heights[rows.first - 1] <= room &&
                        (drawing->list_scroll < 0 || rows.end == listing->count);
        room -= up ? rows.heights[--rows.first] : 0;
        grows = up || down;
    }
    return rows;
}

static void draw_rows(const Drawing *drawing, Column *lines, Type type, const Narration *narration,
                      const RowsShown *rows) {
    const Listing *listing = drawing->steps.listing;
    const size_t current = listing_row(listing, drawing->steps.trace->step.kind);
    for (size_t i = rows->first; i < rows->end; i++) {
        if (i == current)
            canvas_box(drawing->canvas,
                       (Box){lines->x - 10, lines->y, lines->width + 20, rows->heights[i]}, 5,
                       drawing->theme->axis);
        set_row(lines, type, listing->rows[i].text, &narration->values[i], i == current, true);
    }
}

static void draw_code(const Drawing *drawing, Column *column, const Narration *narration,
                      double room) {
    const Listing *listing = drawing->steps.listing;
    const size_t current = listing_row(listing, drawing->steps.trace->step.kind);
    const Card card = card_begin(column, drawing->theme->card);
    Column lines = column_indented(column, 14, 14);
    lines.y += 8;
    const RowsShown rows = choose_rows(drawing, &lines, PANEL_TYPE, narration, current, room);
    double above = 0;
    for (size_t i = 0; i < rows.first; i++)
        above += rows.heights[i];
    draw_rows(drawing, &lines, PANEL_TYPE, narration, &rows);
    const double hidden = rows.whole - (lines.y - card.top - 8);
    const Box box = card_end(column, card, lines.y + 24);
    widget_button(drawing->frame, (Box){box_right(box) - 66, box_bottom(box) - 25, 54, 22},
                  (Button){"Copy",
                           {.command = "copy-code"},
                           .hint = "Copy this function as C, with helpers in plain doubles, ready "
                                   "to compile.\tC does the same."});
    scroll_bar(drawing->frame, SCROLL_LIST, box, above, box.height + hidden);
}

static void draw_working(const Drawing *drawing, Column *column, const Narration *narration) {
    const Card card = card_begin(column, drawing->theme->card);
    Column inside = column_indented(column, 14, 12);
    inside.y += 10;
    for (size_t i = 0; i < WORKING_LIMIT && *narration->workings[i].name.text; i++) {
        working_draw(&inside, &narration->workings[i]);
        inside.y += 6;
    }
    column_text(&inside, style_body(drawing->frame), buffer_text(&narration->remark));
    card_end(
        column, card,
        fmax(inside.y + (narration->remark.length ? 10 : 4), card.top + ROOM_FOR_WORKING - 24));
}

static void draw_table(Column *column, const Narration *narration) {
    column->y -= 8;
    table_draw(column, &narration->table);
    column->y += 10;
    column_text(column, style_body(column->frame), buffer_text(&narration->remark));
}

void listing_draw(const Drawing *drawing, Column *column, const Narration *narration,
                  double bottom) {
    /* The title always takes the same room, so that the code stands still. */
    const bool is_narrow = column->width < 440;
    const double title_bottom = column->y + (is_narrow ? 48 : 38);
    column_text(column, (TextStyle){FONT_BOLD, is_narrow ? 16 : 20, drawing->theme->ink},
                narration->title.text);
    column->y = fmax(column->y, title_bottom);

    const double room = bottom - column->y - 32;
    const double spare = room - 20 - (narration->table.count ? ROOM_FOR_TABLE : ROOM_FOR_WORKING) -
                         (blocks_find(&narration->after, "positive-piece") ? ROOM_FOR_PIECES : 0);
    draw_code(drawing, column, narration, fmax(spare, fmin(room, 5 * LINE_HEIGHT)));
    column->y += 12;
    if (narration->table.count)
        draw_table(column, narration);
    else
        draw_working(drawing, column, narration);
    column->y += 16;
    render_blocks(column, &narration->after);
}

static void set_whole(Column *lines, Type type, const Listing *listing, const char *hidden) {
    for (size_t i = 0; i < listing->count; i++) {
        const char *code = listing->rows[i].text, *gap = *hidden ? strstr(code, hidden) : NULL;
        const Phrase shown =
            gap ? phrase_of("%.*s______%s", (int)(gap - code), code, gap + strlen(hidden))
                : phrase_of("%s", code);
        set_row(lines, type, shown.text, &(LineValue){0}, gap || !*hidden, true);
    }
}

void listing_draw_whole(Column *column, const Listing *listing, const char *hidden) {
    const Card card = card_begin(column, column->frame->theme->card);
    /* No values will come, so their room is the code's. */
    Column lines = column_indented(column, 12, -32);
    lines.y += 8;
    set_whole(&lines, PANEL_TYPE, listing, hidden);
    card_end(column, card, lines.y + 8);
}

/* Large type is set closer. */
static Type large_type(double size) {
    return (Type){size, round(size * 1.36)};
}

/* In sizes of its type, with the room for values. */
static double listing_width(const Listing *listing) {
    size_t longest = 0;
    for (size_t i = 0; i < listing->count; i++)
        longest = strlen(listing->rows[i].text) > longest ? strlen(listing->rows[i].text) : longest;
    return (double)(longest + VALUE_COLUMNS + 1) * 0.62;
}

void listing_draw_current(const Drawing *drawing, Column *column, const Narration *narration,
                          double size) {
    const Listing *listing = drawing->steps.listing;
    const Type type =
        large_type(clamp(floor(column->width / listing_width(listing)), size * 0.8, size));
    const double room = 3 * type.line_height, bottom = column->y + room;
    const RowsShown rows = choose_rows(drawing, column, type, narration,
                                       listing_row(listing, drawing->steps.trace->step.kind), room);
    draw_rows(drawing, column, type, narration, &rows);
    column->y = fmax(column->y, bottom);
}

void listing_draw_large(Frame *frame, Box box, const Listing *listing, const char *hidden) {
    for (int size = 24;; size--) {
        const double values = VALUE_COLUMNS * 0.6 * size;
        const double width = fmin(listing_width(listing) * size, box.width + values);
        Column unseen = {frame, NOWHERE.x, 0, width};
        set_whole(&unseen, large_type(size), listing, hidden);
        if (unseen.y > box.height && size > 6)
            continue;
        const Point middle = box_centre(box);
        set_whole(&(Column){frame, middle.x - (width - values) / 2, middle.y - unseen.y / 2, width},
                  large_type(size), listing, hidden);
        return;
    }
}
