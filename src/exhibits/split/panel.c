/* The panel of a finished split: its outcome, N and c, each vertex's height, and the pieces. */
#include "exhibits/split/panel.h"

#include "exhibits/common/claim.h"
#include "exhibits/common/list.h"
#include "exhibits/split/conditions.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/results.h"
#include "exhibits/split/subject.h"

static void draw_headline(const Drawing *drawing, Column *column) {
    const SplitResults *results = split_results(drawing);
    Buffer reason = {0};
    const Outcome outcome = narrate_outcome(drawing, &reason);
    if (results->facts.configuration == HP_SPLIT_BY_PLANE && !results->facts.irregular)
        buffer_add(&reason, results->tab == TAB_CUT ? " Edges between + and − are cut."
                                                    : " The walk spreads from the highest.");
    if (scene_line_count(drawing->scene) > 1)
        buffer_add(&reason, " This tab uses L1 alone.");
    card_headline(drawing, column, theme_sign(drawing->theme, outcome.sign), outcome.title,
                  buffer_text(&reason), 2);
    buffer_free(&reason);
}

static void draw_plane(const Drawing *drawing, Column *column) {
    Working workings[2];
    split_line_working(drawing, workings);
    const Working normal = workings[0], constant = workings[1];
    const Color ink = drawing->theme->ink;
    formula_draw(column, ink, phrase_of("N %s", normal.result.text).text);
    formula_draw(column, ink,
                 phrase_of("c %s%s%s%s", *constant.formula.text ? "= " : "", constant.formula.text,
                           *constant.formula.text ? " " : "", constant.result.text)
                     .text);
    formula_draw(column, drawing->theme->dim, "height = N·V - c");
    column->y += 8;
}

/* The rows in view, with digits enough to tell them apart. */
typedef struct {
    size_t first, end;
    Phrase positions[LIST_MOST_ROWS], heights[LIST_MOST_ROWS];
    Number values[LIST_MOST_ROWS], greatest; /* the height that fills half of the bar */
    double name_width, height_width, bar_width;
} Table;

static Table plan_table(const Drawing *drawing, double width, size_t first, size_t end,
                        const Neighbours *points) {
    const SplitResults *results = split_results(drawing);
    const TextStyle code = style_code(drawing->frame);
    const bool has_heights =
        drawing->steps.shown > 0 || split_shows_answer(results, drawing->steps);
    Table table = {first, end, .name_width = 20 + 10 * floor(log10((double)end) + 1),
                   .height_width = 60};
    const Neighbours heights =
        has_heights ? neighbours_of_heights(drawing->arena, &results->facts, first, end)
                    : (Neighbours){0};
    double position_width = 0;
    for (size_t i = 0; i < end - first; i++) {
        table.positions[i] = vector_text(drawing->shape->points[first + i],
                                         drawing->shape->written.has_z, PRINT_PLAIN, points);
        table.heights[i] = phrase_of("%s", drawing->setup->hidden ? "?" : "");
        if (has_heights) {
            table.values[i] = split_height(drawing->arena, &results->facts, first + i);
            table.heights[i] = number_text(table.values[i], PRINT_SIGNED, &heights);
        }
        if (number_compare(number_abs(table.values[i]), table.greatest) > 0)
            table.greatest = number_abs(table.values[i]);
        table.height_width = fmax(table.height_width,
                                  canvas_text_width(drawing->canvas, code, table.heights[i].text));
        position_width =
            fmax(position_width, canvas_text_width(drawing->canvas, code, table.positions[i].text));
    }
    /* The bars take what room the numbers leave. */
    const double spare = width - 26 - table.name_width - position_width - table.height_width - 16;
    table.bar_width = results->has_run && spare >= 30 ? fmin(spare, 96) : 0;
    return table;
}

static void draw_bar(const Drawing *drawing, Box box, double share, int sign) {
    const Point middle = box_centre(box);
    canvas_box(drawing->canvas, (Box){middle.x - 0.5, box.y, 1, box.height}, 0,
               drawing->theme->shape);
    if (sign != 1 && sign != -1)
        return;
    /* Tilting scales every height on the floor alike, which bars of one scale would hide. */
    const hp_vec3 normal = plane_unit_normal(&drawing->cutter->plane);
    const double lean =
        !drawing->shape->is_2d || scene_has_plane(drawing->scene) ? 1 : hypot(normal.x, normal.y);
    const double length = fmax(1.5, lean * share * box.width / 2);
    canvas_box(drawing->canvas,
               (Box){sign > 0 ? middle.x : middle.x - length, middle.y - 5, length, 10}, 2,
               color_faded(sign_color(drawing->frame, sign), 0.85));
}

static void draw_row(const Drawing *drawing, Box row, const Table *table, size_t i) {
    const SplitResults *results = split_results(drawing);
    const size_t vertex = table->first + i;
    const int sign = vertex_sign(results, vertex);
    const double y = box_centre(row).y;
    if (drawing->steps.is_complete && vertex == defect_vertex(drawing->shape->check))
        canvas_box(drawing->canvas, (Box){row.x - 8, row.y, row.width + 16, row.height}, 6,
                   drawing->theme->axis);
    mark_badge(drawing->frame, (Point){row.x + 9, y}, 9, sign);
    canvas_text(drawing->canvas, (Point){row.x + 26, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, phrase_of("V%zu", vertex).text);
    const double left = row.x + 26 + table->name_width,
                 right = box_right(row) - table->height_width - 8;
    text_fitted(drawing->frame, (Point){box_right(row), y}, ALIGN_RIGHT,
                (TextStyle){FONT_MONO, right < left ? 11 : 15, sign_color(drawing->frame, sign)},
                box_right(row) - left, table->heights[i].text);
    for (int size = 15; size >= 11; size -= 2) {
        const TextStyle style = {FONT_MONO, size, drawing->theme->dim};
        if (canvas_text_width(drawing->canvas, style, table->positions[i].text) <= right - left) {
            canvas_text(drawing->canvas, (Point){left, y}, ALIGN_LEFT, style,
                        table->positions[i].text);
            break;
        }
    }
    if (table->bar_width > 0)
        draw_bar(drawing, (Box){right - table->bar_width, row.y, table->bar_width, row.height},
                 fabs(number_ratio(table->values[i], table->greatest)), sign);
}

/* In the order of their names. */
static void draw_cut_points(const Drawing *drawing, Column *column, const Neighbours *points) {
    const SplitResults *results = split_results(drawing);
    for (size_t done = 0, number = 0; done < results->found_count; number++)
        for (size_t i = 0; i < results->found_count; i++) {
            const Crossing *x = results->found[i];
            if (x->number != number)
                continue;
            const Phrase place =
                vector_text(x->at, drawing->shape->written.has_z, PRINT_PLAIN, points);
            formula_draw(
                column, drawing->theme->dim,
                phrase_of("%s = %s", crossing_name(&results->facts, x).text, place.text).text);
            done++;
        }
}

static void draw_vertices(const Drawing *drawing, Column *column) {
    List list = list_begin(drawing, column, drawing->shape->count, drawing->shape->check.vertex);
    const Neighbours points =
        neighbours_of_points(drawing->arena, &split_results(drawing)->facts, list.first, list.end);
    const Table table = plan_table(drawing, list.rows.width, list.first, list.end, &points);
    for (size_t i = 0; i < list.end - list.first; i++)
        draw_row(drawing, list_row(&list), &table, i);
    list_end(drawing, column, &list);
    draw_cut_points(drawing, column, &points);
}

static void draw_areas(const Drawing *drawing, Column *column) {
    const SplitFacts *facts = &split_results(drawing)->facts;
    const Areas areas = split_areas(drawing->arena, facts);
    column->y += 10;
    column_text(column, style_body(drawing->frame), areas.remark);
    if (!areas.are_known || facts->configuration == HP_COINCIDENT_WITH_PLANE)
        return;
    const AreaTexts texts = area_texts(&areas);
    const double share = areas.share.nearest;
    if (share > 0.001 && share < 0.999)
        canvas_text(drawing->canvas, (Point){column->x + column->width, column->y + 8.5},
                    ALIGN_RIGHT, (TextStyle){FONT_MONO, 12, drawing->theme->dim},
                    phrase_of("≈%.1f%% positive", 100 * share).text);
    column_heading(column, "AREA");
    const Box bar = column_row(column, 12);
    const double middle = bar.width * share;
    canvas_box(drawing->canvas, (Box){bar.x, bar.y, middle - 1, 12}, 3, drawing->theme->positive);
    canvas_box(drawing->canvas, (Box){bar.x + middle + 1, bar.y, bar.width - middle - 1, 12}, 3,
               drawing->theme->negative);
    column->y += 6;
    formula_draw(
        column, drawing->theme->dim,
        phrase_of("%s and %s of %s", texts.positive.text, texts.negative.text, texts.whole.text)
            .text);
}

void split_panel(const Drawing *drawing, Column *column) {
    const SplitResults *results = split_results(drawing);
    claim_card(drawing, column);
    draw_headline(drawing, column);
    if (drawing->cutter)
        draw_plane(drawing, column);
    draw_vertices(drawing, column);
    if (split_shows_answer(results, drawing->steps) &&
        page_is_about_area(display_page(drawing->display)))
        draw_areas(drawing, column);
    if (split_shows_answer(results, drawing->steps) &&
        results->facts.configuration == HP_SPLIT_BY_PLANE) {
        Buffer names[2] = {{0}};
        name_pieces(results, names);
        column->y += 10;
        pieces_draw(column, names);
        buffer_free(&names[0]);
        buffer_free(&names[1]);
    }
    /* What the library and the report call it. */
    if (drawing->steps.is_complete && (drawing->cutter || !shape_is_convex(drawing->shape)))
        column_text(column, (TextStyle){FONT_MONO, 11, drawing->theme->shape},
                    hp_configuration_name(results->facts.configuration));
}

size_t split_buttons(const Drawing *drawing, Button *buttons) {
    const bool is_split = split_results(drawing)->facts.configuration == HP_SPLIT_BY_PLANE;
    buttons[0] = (Button){"Flip N",
                          {.command = "flip"},
                          .hint = "Turn N round, which swaps the sides.\tF does the same."};
    buttons[1] = (Button){"Keep cut",
                          {.command = "keep-cut"},
                          .disabled = !drawing->setup->hidden && !is_split,
                          .hint = "Make the halves polygons of their own.\tEnter does the same."};
    return 2;
}
