#include "exhibits/split/panel.h"

#include "exhibits/split/narration.h"
#include "exhibits/split/results.h"

#include <stdio.h>

enum { ROW_HEIGHT = 28, MOST_ROWS = 6, MOST_NAMES = 60 };

static void draw_headline(const Drawing *drawing, Column *column) {
    static const struct {
        const char *title;
        int sign;
    } looks[] = {{"Split in two", 0},     {"All positive", 1},      {"Touches a vertex", 1},
                 {"Touches an edge", 1},  {"All negative", -1},     {"Touches a vertex", -1},
                 {"Touches an edge", -1}, {"Lies in the plane", 0}, {"Cannot be cut", 0}};
    const PolygonAnswer *answer = &split_results(drawing)->answer;
    const bool valid = answer->check.defect == HP_DEFECT_NONE;
    if (valid && drawing->cutter.kind == CUTTER_NONE) {
        card_headline(drawing, column, drawing->theme->ink, "No line yet",
                      "Drag across the Board to draw one, or press L.", 2);
        return;
    }
    const hp_configuration configuration = valid ? answer->split.configuration : HP_INVALID_POLYGON;
    Buffer sentence = {0};
    buffer_format(&sentence, "%s: ", hp_configuration_name(configuration));
    if (valid)
        buffer_add(&sentence, narrate_configuration(configuration));
    else
        polygon_describe_defect(answer->check, &sentence);
    buffer_add(&sentence, !valid ? ". Only a convex polygon always falls into two pieces."
                          : answer->split.irregular
                              ? ". Irregular: no flat polygon has these signs."
                              : ".");
    card_headline(drawing, column, theme_sign(drawing->theme, looks[configuration].sign),
                  looks[configuration].title, buffer_text(&sentence),
                  split_results(drawing)->current ? 3 : 2);
    buffer_free(&sentence);
}

static void draw_plane(const Drawing *drawing, Column *column) {
    const hp_plane plane = cutter_plane(drawing->cutter);
    const bool flat = !drawing->camera->orbits && drawing->cutter.kind == CUTTER_LINE;
    hp_value normal[3], constant;
    hp_plane_values(&plane, normal, &constant);
    Buffer text = {0};
    /* No-break spaces keep each name with its value. */
    buffer_format(&text, "N\u00a0=\u00a0%s  c\u00a0=\u00a0%s",
                  number_tuple(normal, flat ? 2 : 3, DIGITS).text, number(constant, DIGITS).text);
    TextStyle style = style_code(drawing->frame);
    const double bottom = column->y + style_line_height(style);
    if (canvas_text_width(drawing->canvas, style, text.bytes) > column->width)
        style.size = 13;
    column_text(column, style, text.bytes);
    column->y = fmax(column->y, bottom);
    buffer_free(&text);
    column->y += 8;
}

typedef struct {
    double name_width, height_width, bar_width;
    hp_value greatest; /* the height that fills half of the bar */
} Table;

static Phrase height_text(const Drawing *drawing, size_t vertex) {
    const SplitResults *results = split_results(drawing);
    if (vertex < results->heights_known)
        return number_signed(results->answer.trace.steps[vertex].value, DIGITS);
    return results->answer.trace.count || !drawing->steps.is_complete ? (Phrase){"?"}
                                                                      : (Phrase){""};
}

static Phrase position_text(const Shape *shape, size_t vertex, int digits) {
    return number_point(shape->points[vertex], shape->spatial, digits);
}

static Table plan_table(const Drawing *drawing, double width, size_t first, size_t end) {
    const SplitResults *results = split_results(drawing);
    const TextStyle code = style_code(drawing->frame);
    Table table = {.name_width = 20 + 10 * floor(log10((double)end) + 1), .height_width = 60};
    double position_width = 0;
    for (size_t i = first; i < end; i++) {
        table.height_width =
            fmax(table.height_width,
                 canvas_text_width(drawing->canvas, code, height_text(drawing, i).text));
        position_width =
            fmax(position_width, canvas_text_width(drawing->canvas, code,
                                                   position_text(drawing->shape, i, 5).text));
    }
    for (size_t i = 0; i < results->heights_known; i++) {
        const hp_value height = results->answer.trace.steps[i].value;
        if (table.greatest.fraction == 0 || fabs(hp_value_ratio(height, table.greatest)) > 1)
            table.greatest = height;
    }
    /* The bars take what room the numbers leave. */
    const double spare = width - 26 - table.name_width - position_width - table.height_width - 16;
    table.bar_width = results->answer.trace.count && spare >= 30 ? fmin(spare, 96) : 0;
    return table;
}

static void draw_row(const Drawing *drawing, Box row, const Table *table, size_t vertex) {
    const SplitResults *results = split_results(drawing);
    const hp_check check = results->answer.check;
    const int sign = vertex_sign(results, vertex);
    const Color color = sign_color(drawing->frame, sign);
    const double y = box_centre(row).y;
    if (vertex == current_vertex(results) ||
        (drawing->steps.is_complete && check.defect >= HP_DEFECT_REFLEX_CORNER &&
         vertex == check.vertex))
        canvas_box(drawing->canvas, (Box){row.x - 8, row.y, row.width + 16, row.height}, 6,
                   drawing->theme->axis);
    char name[24];
    snprintf(name, sizeof name, "V%zu", vertex);
    mark_badge(drawing->frame, (Point){row.x + 9, y}, 9, sign);
    canvas_text(drawing->canvas, (Point){row.x + 26, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, name);
    canvas_text(drawing->canvas, (Point){box_right(row), y}, ALIGN_RIGHT,
                (TextStyle){FONT_MONO, 15, color}, height_text(drawing, vertex).text);

    const double left = row.x + 26 + table->name_width,
                 right = box_right(row) - table->height_width - 8;
    TextStyle style = {FONT_MONO, 15, drawing->theme->dim};
    Phrase position = position_text(drawing->shape, vertex, 5);
    if (canvas_text_width(drawing->canvas, style, position.text) > right - left) {
        style.size = 13;
        position = position_text(drawing->shape, vertex, 3);
    }
    if (canvas_text_width(drawing->canvas, style, position.text) <= right - left)
        canvas_text(drawing->canvas, (Point){left, y}, ALIGN_LEFT, style, position.text);

    if (table->bar_width == 0)
        return;
    const double middle = right - table->bar_width / 2;
    canvas_box(drawing->canvas, (Box){middle - 0.5, row.y, 1, row.height}, 0,
               drawing->theme->shape);
    if (sign == 1 || sign == -1) {
        const double share =
            fabs(hp_value_ratio(results->answer.trace.steps[vertex].value, table->greatest));
        /* Tilting scales every height on the floor alike, which bars of one scale would hide. */
        const hp_vec3 normal = cutter_unit_normal(drawing->cutter);
        const double lean =
            drawing->shape->spatial || drawing->scene->has_plane ? 1 : hypot(normal.x, normal.y);
        const double length = fmax(1.5, lean * share * table->bar_width / 2);
        canvas_box(drawing->canvas, (Box){sign > 0 ? middle : middle - length, y - 5, length, 10},
                   2, color_faded(color, 0.85));
    }
}

static void draw_heights(const Drawing *drawing, Column *column) {
    const SplitResults *results = split_results(drawing);
    const size_t count = drawing->shape->count, rows = count < MOST_ROWS ? count : MOST_ROWS;
    double offset = drawing->list_scroll;
    if (offset < 0) {
        const size_t current = current_vertex(results);
        offset = ROW_HEIGHT *
                 ((double)(current == SIZE_MAX ? results->answer.check.vertex : current) - 2);
    }
    offset = clamp(offset, 0, (double)(count - rows) * ROW_HEIGHT);
    const size_t first = (size_t)round(offset / ROW_HEIGHT);

    const Card card = card_begin(column, drawing->theme->card);
    Column inside = column_indented(column, 12, 14);
    const Table table = plan_table(drawing, inside.width, first, first + rows);
    inside.y += 5;
    for (size_t i = first; i < first + rows; i++)
        draw_row(drawing, column_row(&inside, ROW_HEIGHT), &table, i);
    const Box box = card_end(column, card, inside.y + 5);
    scroll_bar(drawing->frame, SCROLL_HEIGHTS, box, offset,
               box.height + (double)(count - rows) * ROW_HEIGHT);
}

static void draw_areas(const Drawing *drawing, Column *column) {
    const PolygonAnswer *answer = &split_results(drawing)->answer;
    const Areas areas = split_results(drawing)->areas;
    const double share = clamp(hp_value_ratio(areas.positive, areas.whole), 0, 1);
    const bool known = drawing->steps.is_complete;
    if (known && !areas.add_up) {
        column->y += 14;
        column_text(column, style_body(drawing->frame),
                    "The polygon is not flat, so it has no one area to share out.");
        return;
    }
    Buffer texts[3] = {{0}};
    buffer_format(&texts[0], "%s", known ? number(areas.positive, DIGITS).text : "?");
    buffer_format(&texts[1], "of %s", number(areas.whole, DIGITS).text);
    buffer_format(&texts[2], "%s", known ? number(areas.negative, DIGITS).text : "?");

    column->y += 14;
    if (known && answer->split.configuration == HP_SPLIT_BY_PLANE && share > 0.001 &&
        share < 0.999) {
        char percent[48];
        snprintf(percent, sizeof percent, "≈%.1f%% positive", 100 * share);
        canvas_text(drawing->canvas, (Point){column->x + column->width, column->y + 8.5},
                    ALIGN_RIGHT, (TextStyle){FONT_MONO, 12, drawing->theme->dim}, percent);
    }
    column_heading(column, "AREA");
    const Box bar = column_row(column, 12);
    const double middle = bar.width * share;
    if (!known || answer->split.configuration == HP_COINCIDENT_WITH_PLANE) {
        canvas_box(drawing->canvas, bar, 3, drawing->theme->axis);
    } else {
        canvas_box(drawing->canvas, (Box){bar.x, bar.y, middle - 1, 12}, 3,
                   drawing->theme->positive);
        canvas_box(drawing->canvas, (Box){bar.x + middle + 1, bar.y, bar.width - middle - 1, 12}, 3,
                   drawing->theme->negative);
    }
    column->y += 5;
    double widest = 0;
    for (int i = 0; i < 3; i++)
        widest = fmax(
            widest, canvas_text_width(drawing->canvas, style_code(drawing->frame), texts[i].bytes));
    /* Numbers too long to stand side by side go down in steps. */
    for (int i = 0; i < 3; i++) {
        const Color color =
            i == 1 || !known ? drawing->theme->dim : theme_sign(drawing->theme, 1 - i);
        canvas_text(drawing->canvas, (Point){bar.x + bar.width * i / 2, column->y + 10}, (Align)i,
                    (TextStyle){FONT_MONO, 15, color}, texts[i].bytes);
        column->y += i == 2 || 3 * widest + 12 > bar.width ? 20 : 0;
        buffer_free(&texts[i]);
    }
}

/* Of a very long run, the two ends. */
static void add_names(Buffer *text, size_t first, size_t length, size_t count) {
    for (size_t i = 0; i < length; i++) {
        if (length > MOST_NAMES && i == MOST_NAMES / 2) {
            buffer_add(text, "… ");
            i = length - MOST_NAMES / 2;
        }
        buffer_format(text, "V%zu ", (first + i) % count);
    }
}

static void add_end(Buffer *text, const SplitResults *polygon, int which, bool is_run) {
    const hp_step *end = polygon->ends[which];
    if (end && end->kind == HP_STEP_CUT)
        buffer_format(text, "X%d ", which);
    else if (end && !is_run)
        buffer_format(text, "V%zu ", end->from);
}

static void draw_pieces(const Drawing *drawing, Column *column) {
    const SplitResults *polygon = split_results(drawing);
    const size_t count = drawing->shape->count;
    column->y += 14;
    column_heading(column, "PIECES");
    for (int sign = 1; sign >= -1; sign -= 2) {
        const bool is_run = sign == polygon->run_sign;
        Buffer names = {0};
        add_end(&names, polygon, !is_run, is_run);
        if (is_run)
            add_names(&names, polygon->run_first, polygon->run_length, count);
        else if (polygon->rest)
            add_names(&names, polygon->rest->from, count - polygon->run_length, count);
        add_end(&names, polygon, is_run, is_run);
        mark_badge(drawing->frame, (Point){column->x + 8, column->y + 10}, 8, sign);
        Column list = column_indented(column, 26, 0);
        column_format(&list, (TextStyle){FONT_MONO, 15, theme_sign(drawing->theme, sign)}, "%.*s",
                      names.length ? (int)names.length - 1 : 0, buffer_text(&names));
        column->y = fmax(list.y, column->y + 20);
        buffer_free(&names);
    }
}

static void draw_cut_points(const Drawing *drawing, Column *column) {
    column->y += 4;
    for (int i = 0; i < 2; i++) {
        const hp_step *end = split_results(drawing)->ends[i];
        if (end && end->kind == HP_STEP_CUT)
            column_format(column, (TextStyle){FONT_MONO, 13, drawing->theme->dim}, "X%d = %s", i,
                          number_point(end->point, drawing->shape->spatial, DIGITS).text);
    }
}

void split_panel(const Drawing *drawing, Column *column) {
    const SplitResults *results = split_results(drawing);
    const bool is_line = !drawing->camera->orbits && drawing->cutter.kind != CUTTER_PLANE;
    if (column->width > 270)
        canvas_text(drawing->canvas, (Point){column->x + column->width, column->y + 8.5},
                    ALIGN_RIGHT, (TextStyle){FONT_MONO, 13, drawing->theme->dim}, "h(V) = N·V - c");
    column_heading(column, is_line ? "POLYGON AND LINE" : "POLYGON AND PLANE");
    draw_headline(drawing, column);
    if (drawing->cutter.kind != CUTTER_NONE)
        draw_plane(drawing, column);
    draw_heights(drawing, column);
    if (results->answer.trace.count == 0)
        return;
    if (results->current && results->answer.split.configuration == HP_SPLIT_BY_PLANE) {
        draw_pieces(drawing, column);
    } else {
        draw_areas(drawing, column);
        draw_cut_points(drawing, column);
    }
    card_listing(drawing, column, split_listing(drawing));
}

size_t split_buttons(const Drawing *drawing, Button *buttons) {
    const bool is_split = split_results(drawing)->answer.split.configuration == HP_SPLIT_BY_PLANE;
    buttons[0] = (Button){"Flip N",
                          {.command = COMMAND_FLIP},
                          .hint = "Turn N round, which swaps the sides.\tF does the same."};
    buttons[1] = (Button){"Keep cut",
                          {.command = COMMAND_KEEP_CUT},
                          .disabled = !drawing->setup->hidden && !is_split,
                          .hint = "Make the halves polygons of their own.\tEnter does the same."};
    return 2;
}
