/* Paints tables on a card. A result is never cut short while something else could give way: the
 * type gets smaller first, and then bars, remarks and early columns are left out. The remark of a
 * plain or a headed list goes under its row instead. */
#include "ui/table.h"

#include "ui/marks.h"
#include "ui/widgets.h"

enum { USUAL_SIZE = 15, LEAST_SIZE = 11, RESULT = TABLE_COLUMNS - 1 };

static const char *cell_text(const Row *row, int column) {
    return row->cells[column] ? row->cells[column] : "";
}

static double widest_cell(const Frame *frame, const Table *table, int column, double size) {
    double widest = 0;
    for (size_t i = 0; i < table->count; i++)
        widest = fmax(widest, canvas_text_width(&frame->canvas, (TextStyle){FONT_MONO, size, {0}},
                                                cell_text(&table->rows[i], column)));
    return widest;
}

static Color result_color(const Frame *frame, const Row *row) {
    return row->has_sign ? sign_color(frame, row->sign) : frame->theme->ink;
}

static TextStyle heading_style(const Frame *frame) {
    return (TextStyle){FONT_BOLD, 11, frame->theme->dim};
}

/* ---- A grid of numbers ---- */

typedef struct {
    double size, widths[TABLE_COLUMNS], whole;
    int first; /* the columns before it are left out */
} Grid;

static Grid measure_grid(const Frame *frame, const Table *table, double least_width, double size,
                         int first) {
    Grid grid = {.size = size, .first = first};
    for (int i = first; i < TABLE_COLUMNS; i++) {
        grid.widths[i] = fmax(least_width, widest_cell(frame, table, i, size) + size);
        if (i == RESULT)
            grid.widths[i] =
                fmax(grid.widths[i], 22 + canvas_text_width(&frame->canvas, heading_style(frame),
                                                            table->headings[i]));
        grid.whole += grid.widths[i];
    }
    return grid;
}

static Grid fit_grid(const Frame *frame, const Table *table, double width, double name_width) {
    /* The headings need their width, so long names make columns go rather than narrow. */
    const double room = width - 54 - name_width,
                 least = fmin(70, floor((width - 76) / TABLE_COLUMNS));
    Grid grid = measure_grid(frame, table, least, USUAL_SIZE, 0);
    while (grid.whole > room && grid.size > LEAST_SIZE)
        grid = measure_grid(frame, table, least, grid.size - 1, 0);
    while (grid.whole > room && grid.first < RESULT)
        grid = measure_grid(frame, table, least, grid.size, grid.first + 1);
    return grid;
}

static void draw_grid(Column *column, const Table *table) {
    const double row_height = 30;
    Frame *frame = column->frame;
    const Theme *theme = frame->theme;
    TextStyle name = {FONT_BOLD, USUAL_SIZE, theme->ink};
    double name_width = 22;
    for (size_t i = 0; i < table->count; i++)
        name_width = fmax(name_width, canvas_text_width(&frame->canvas, name, table->rows[i].name));
    const Grid grid = fit_grid(frame, table, column->width, name_width);
    const double name_room = column->width - 54 - grid.whole;
    name.size = clamp(floor(USUAL_SIZE * name_room / name_width), LEAST_SIZE, USUAL_SIZE);
    const double heading_y = box_centre(column_row(column, 24)).y;
    const Box card = column_row(column, (double)table->count * row_height + 6);
    canvas_box(&frame->canvas, card, 8, theme->card);
    for (size_t i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        const double y = card.y + 3 + ((double)i + 0.5) * row_height;
        if (row->has_sign)
            mark_badge(frame, (Point){card.x + 22, y}, 9, row->sign);
        text_fitted(frame, (Point){card.x + (row->has_sign ? 40 : 14), y}, ALIGN_LEFT, name,
                    fmax(name_room, 30), row->name);
        double x = box_right(card) - 14 - grid.whole;
        for (int cell = grid.first; cell < TABLE_COLUMNS; cell++) {
            x += grid.widths[cell];
            if (i == 0)
                canvas_text(&frame->canvas, (Point){x, heading_y}, ALIGN_RIGHT,
                            heading_style(frame), table->headings[cell]);
            const Color color = cell == RESULT ? result_color(frame, row) : theme->dim;
            canvas_text(&frame->canvas, (Point){x, y}, ALIGN_RIGHT,
                        (TextStyle){FONT_MONO, grid.size, color}, cell_text(row, cell));
        }
    }
}

/* ---- A program's printout ---- */

/* A value that does not fit beside its name goes under it. */
static void draw_printed_row(Column *column, const Row *row) {
    Frame *frame = column->frame;
    if (row->has_sign)
        mark_badge(frame, (Point){column->x + 8, column->y + 10}, 8, row->sign);
    const Column text = column_indented(column, row->has_sign ? 24 : 0, 0);
    const TextStyle name = {FONT_MONO, 13, frame->theme->dim},
                    value = {FONT_MONO, 13, result_color(frame, row)};
    const double taken = canvas_text_width(&frame->canvas, name, row->name);
    if (taken <= text.width) {
        canvas_text(&frame->canvas, (Point){text.x, text.y + 10}, ALIGN_LEFT, name, row->name);
    } else {
        Column wrapped = text;
        column_text(&wrapped, name, row->name);
        column->y = wrapped.y - 18;
    }
    if (taken + 8 + canvas_text_width(&frame->canvas, value, cell_text(row, RESULT)) > text.width)
        column->y += 18;
    text_fitted(frame, (Point){text.x + text.width, column->y + 10}, ALIGN_RIGHT, value, text.width,
                cell_text(row, RESULT));
    column->y += row->has_sign ? 22 : 20;
}

static void draw_printout(Column *column, const Table *table) {
    const Theme *theme = column->frame->theme;
    const Card card = card_begin(column, theme->card);
    Column rows = column_indented(column, 12, 12);
    rows.y += 8;
    for (size_t i = 0; i < table->count; i++) {
        /* A rule parts the working from the answers, which have signs. */
        if (i > 0 && table->rows[i].has_sign && !table->rows[i - 1].has_sign) {
            canvas_box(&column->frame->canvas, (Box){rows.x, rows.y + 5, rows.width, 1}, 0,
                       theme->axis);
            rows.y += 12;
        }
        draw_printed_row(&rows, &table->rows[i]);
    }
    card_end(column, card, rows.y + 6);
}

/* ---- A list: in each row a sign, a name, a remark, a bar, a result and buttons ---- */

/* The widths that all rows share, so that their parts line up. */
typedef struct {
    double name, bar, result, result_size;
} ListWidths;

static TextStyle name_style(const Frame *frame, const Row *row) {
    return (TextStyle){row->symbol ? FONT_TEXT : FONT_BOLD, USUAL_SIZE, frame->theme->ink};
}

static bool has_bars(const Table *table) {
    return table->look == TABLE_HEIGHTS || table->look == TABLE_COLOURS;
}

static double name_indent(const Row *row) {
    return row->has_sign || row->symbol ? 26 : 0;
}

static ListWidths measure_list(const Frame *frame, const Table *table, double width) {
    ListWidths widths = {.result_size = USUAL_SIZE};
    for (size_t i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        const double name = canvas_text_width(&frame->canvas, name_style(frame, row), row->name);
        widths.name = fmax(widths.name, name_indent(row) + ceil(name) + 10);
    }
    const double room = width - widths.name;
    while (widths.result_size > LEAST_SIZE &&
           widest_cell(frame, table, RESULT, widths.result_size) > room)
        widths.result_size--;
    widths.result = widest_cell(frame, table, RESULT, widths.result_size);

    /* The bars take what room the numbers leave. Some is kept for the results, so that the bars
     * stand still as those change. */
    if (has_bars(table))
        widths.result = fmax(widths.result, table->look == TABLE_COLOURS ? 0.3 * width : 60);
    const double spare = room - widths.result - widest_cell(frame, table, 0, USUAL_SIZE) - 16;
    if (table->look == TABLE_COLOURS)
        widths.bar = fmax(0, spare + 8);
    else if (table->look == TABLE_HEIGHTS && spare >= 30)
        widths.bar = fmin(spare, 96);
    return widths;
}

static void draw_height_bar(Frame *frame, Box box, const Row *row) {
    const Point middle = box_centre(box);
    canvas_box(&frame->canvas, (Box){middle.x - 0.5, box.y, 1, box.height}, 0, frame->theme->shape);
    if (row->sign != 1 && row->sign != -1)
        return;
    const double length = fmax(1.5, row->bar * box.width / 2);
    canvas_box(&frame->canvas,
               (Box){row->sign > 0 ? middle.x : middle.x - length, middle.y - 5, length, 10}, 2,
               color_faded(sign_color(frame, row->sign), 0.85));
}

static void draw_colour_bar(Frame *frame, Box box, const Row *row, size_t index) {
    static const Color colors[] = {
        {0xff, 0x50, 0x50, 255}, {0x3c, 0xd2, 0x48, 255}, {0x50, 0x72, 0xff, 255}};
    Box bar = {box.x, box_centre(box).y - 7, box.width, 14};
    canvas_box(&frame->canvas, bar, 4, color_faded(colors[index % 3], 0.12));
    bar.width *= row->bar;
    canvas_box(&frame->canvas, bar, 4, colors[index % 3]);
}

/* Returns where they start. */
static double draw_row_buttons(Frame *frame, Box box, const Row *row) {
    double x = box_right(box) + (row->button_count ? 8 : 0);
    for (size_t i = row->button_count; i-- > 0;) {
        const double width = fmax(26, button_width(frame, row->buttons[i].label) - 10);
        x -= width;
        widget_button(frame, (Box){x, box.y + 2, width, box.height - 4}, row->buttons[i]);
    }
    return x;
}

/* Returns whether it had room. */
static bool draw_remark(Frame *frame, Point at, double room, TextStyle style, const char *text) {
    while (style.size > LEAST_SIZE && canvas_text_width(&frame->canvas, style, text) > room)
        style.size--;
    const bool fits = canvas_text_width(&frame->canvas, style, text) <= room;
    if (fits)
        canvas_text(&frame->canvas, at, ALIGN_LEFT, style, text);
    return fits;
}

static void draw_list_row(Column *rows, const Table *table, size_t index,
                          const ListWidths *widths) {
    Frame *frame = rows->frame;
    const Box box = column_row(rows, LIST_ROW_HEIGHT);
    const Row *row = &table->rows[index];
    const double y = box_centre(box).y, left = box.x + widths->name;
    if (row->is_marked)
        canvas_box(&frame->canvas, (Box){box.x - 8, box.y, box.width + 16, box.height}, 6,
                   frame->theme->axis);
    if (row->has_sign)
        mark_badge(frame, (Point){box.x + 9, y}, 9, row->sign);
    mark_symbol(frame, (Point){box.x + 9, y}, 7, row->symbol);
    canvas_text(&frame->canvas, (Point){box.x + name_indent(row), y}, ALIGN_LEFT,
                name_style(frame, row), row->name);

    const double end = draw_row_buttons(frame, box, row);
    const double result =
        text_fitted(frame, (Point){end, y}, ALIGN_RIGHT,
                    (TextStyle){FONT_MONO, widths->result_size, result_color(frame, row)},
                    fmax(0, end - left), cell_text(row, RESULT));
    const double right = end - 8 - (has_bars(table) ? widths->result : result);
    const TextStyle remark = table->look == TABLE_LIST
                                 ? (TextStyle){FONT_TEXT, 13, frame->theme->dim}
                                 : (TextStyle){FONT_MONO, USUAL_SIZE, frame->theme->dim};
    if (!draw_remark(frame, (Point){left, y}, right - left, remark, cell_text(row, 0)) &&
        (table->look == TABLE_LIST || table->look == TABLE_HEADED) && *cell_text(row, 0)) {
        rows->y -= 4;
        column_text(rows, (TextStyle){remark.font, 13, remark.color}, row->cells[0]);
        rows->y += 6;
    }

    const Box bar = {right - widths->bar, box.y, widths->bar, box.height};
    if (widths->bar > 0 && table->look == TABLE_HEIGHTS)
        draw_height_bar(frame, bar, row);
    else if (widths->bar > 0)
        draw_colour_bar(frame, bar, row, index);
}

static void draw_list(Column *column, const Table *table) {
    Frame *frame = column->frame;
    const double heading_y = box_centre(column_row(column, table->look == TABLE_HEADED ? 24 : 0)).y;
    const Card card = card_begin(column, frame->theme->card);
    Column rows = column_indented(column, 12, 14);
    rows.y += 5;
    const ListWidths widths = measure_list(frame, table, rows.width);
    if (table->look == TABLE_HEADED) {
        const double last = canvas_text(&frame->canvas, (Point){rows.x + rows.width, heading_y},
                                        ALIGN_RIGHT, heading_style(frame), table->headings[RESULT]);
        draw_remark(frame, (Point){rows.x + widths.name, heading_y},
                    rows.width - widths.name - last - 8, heading_style(frame), table->headings[0]);
    }
    for (size_t i = 0; i < table->count; i++)
        draw_list_row(&rows, table, i, &widths);
    const Box box = card_end(column, card, rows.y + 5);
    if (table->total > table->count)
        scroll_bar(frame, SCROLL_LIST, box, table->scroll * LIST_ROW_HEIGHT,
                   box.height + (double)(table->total - table->count) * LIST_ROW_HEIGHT);
}

void table_draw(Column *column, const Table *table) {
    if (table->look == TABLE_NUMBERS)
        draw_grid(column, table);
    else if (table->look == TABLE_PRINTOUT)
        draw_printout(column, table);
    else
        draw_list(column, table);
}
