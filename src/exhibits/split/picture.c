/* Draws the shape in focus as far as the split has got: its pieces, signs, heights and names. */
#include "exhibits/split/picture.h"

#include "exhibits/common/board.h"
#include "exhibits/common/picture.h"
#include "exhibits/planes.h"
#include "exhibits/split/results.h"
#include "exhibits/split/subject.h"
#include "number/print.h"

/* The vertices that the current line is about, with the letters that the code has for them. */
typedef struct {
    bool has_edge;
    size_t edge[2];
    size_t measured; /* whose height is being worked out, or NO_VERTEX */
    bool has_letters;
    size_t lettered[2];
    const Crossing *crossing;
} Attention;

/* Where the walk has i, or j: at its last move, or else still at the highest vertex. */
static size_t run_end(const Trace *trace, StepKind move, StepKind look) {
    const Step *step = trace_find(trace, move);
    if (!step)
        step = trace_find(trace, look);
    return (size_t)(step ? step : trace_find(trace, WALK_HIGHEST))->value;
}

static Attention attention_of(const Drawing *drawing) {
    if (!drawing->steps.is_stepping || drawing->steps.is_complete)
        return (Attention){.measured = NO_VERTEX};
    const SplitResults *results = split_results(drawing);
    const Trace *trace = &results->trace;
    const StepKind kind = trace->step.kind;
    const StepSubject subject = step_subject(results, &trace->step);
    const bool is_cut = results->tab == TAB_CUT;
    const bool looks = kind == WALK_LOOK_BACK || kind == WALK_LOOK_ON;
    const bool measures = looks || kind == CUT_SIDE_A || kind == CUT_SIDE_B || kind == WALK_SIDE ||
                          kind == WALK_HIGHEST;
    Attention attention = {.has_edge = is_cut || looks || kind == WALK_IN || kind == WALK_OUT,
                           .edge = {subject.a, subject.b},
                           .measured = measures ? subject.vertex : NO_VERTEX,
                           .has_letters = is_cut,
                           .lettered = {subject.a, subject.b},
                           .crossing = subject.crossing};
    if (trace_find(trace, WALK_HIGHEST)) {
        attention.has_letters = true;
        attention.lettered[0] = run_end(trace, WALK_BACK, WALK_LOOK_BACK);
        attention.lettered[1] = run_end(trace, WALK_ON, WALK_LOOK_ON);
    }
    return attention;
}

static void draw_boundary(const Drawing *drawing, const hp_vec3 *points, size_t count, int sign) {
    outline_draw_open(drawing, points, count, drawing->shape->count > MOST_DOTS ? THIN_LINE : 3,
                      theme_sign(drawing->theme, sign));
}

static bool is_on_line(const SplitResults *results, Corner corner) {
    return corner.vertex == NO_VERTEX || vertex_sign(results, corner.vertex) == 0;
}

/* The parts of the boundary that each list has so far. Its last side, along the line, comes at the
 * end. */
static void draw_lists(const Drawing *drawing) {
    const SplitResults *results = split_results(drawing);
    const size_t count = drawing->shape->count;
    for (int side = 0; side < 2; side++) {
        const Outline list = results->lists[side];
        const hp_vec3 *points = outline_nearest(drawing->arena, list);
        for (size_t start = 0, end = 1; end <= list.count; end++)
            if (end == list.count || (is_on_line(results, list.points[end - 1]) &&
                                      is_on_line(results, list.points[end]))) {
                draw_boundary(drawing, points + start, end - start, side ? -1 : 1);
                start = end;
            }
    }
    const Attention attention = attention_of(drawing);
    if (results->tab == TAB_WALK && attention.has_letters &&
        !trace_find(&results->trace, WALK_FILL_RUN)) {
        const size_t length = (attention.lettered[1] + count - attention.lettered[0]) % count + 1;
        hp_vec3 *run = arena_new(drawing->arena, length, sizeof *run);
        for (size_t i = 0; i < length; i++)
            run[i] = drawing->shape->nearest[(attention.lettered[0] + i) % count];
        draw_boundary(drawing, run, length, 1);
    }
}

void split_draw_side(const Drawing *drawing, int side) {
    if (drawing->steps.is_complete) {
        polygon_draw_side(drawing, drawing->index, &split_results(drawing)->facts, side);
    } else if (side == 0) {
        const Attention attention = attention_of(drawing);
        const hp_vec3 *points = drawing->shape->nearest;
        if (attention.has_edge)
            plot_segment(drawing->canvas, drawing->camera, points[attention.edge[0]],
                         points[attention.edge[1]], PATH_OPEN, 11,
                         color_faded(drawing->theme->ink, 0.16));
        shape_draw(drawing, drawing->shape, resting_paint(drawing));
        draw_lists(drawing);
    }
}

/* From a vertex straight to the plane: its height divided by the length of N. */
static void draw_stick(const Drawing *drawing, size_t vertex, bool current) {
    const SplitResults *results = split_results(drawing);
    const hp_vec3 from = drawing->shape->nearest[vertex];
    const hp_vec3 foot = plane_foot(&drawing->cutter->plane, from);
    const Color color = theme_sign(drawing->theme, vertex_sign(results, vertex));
    const bool solid = current || drawing->camera->orbits;
    plot_segment(drawing->canvas, drawing->camera, from, foot, solid ? PATH_OPEN : PATH_DASHED,
                 current ? 3
                 : solid ? 1.5
                         : 1,
                 color_faded(color, current ? 1 : 0.8));
    if (drawing->camera->orbits)
        canvas_disc(drawing->canvas, on_screen(drawing, foot), 2.5, color);
}

static void draw_vertex(const Drawing *drawing, size_t vertex, int sign, bool current) {
    const Point at = on_screen(drawing, drawing->shape->nearest[vertex]);
    if (current)
        canvas_disc(drawing->canvas, at, 18, color_faded(sign_color(drawing->frame, sign), 0.3));
    if (!current && drawing->shape->count > MOST_BADGES) {
        canvas_disc(drawing->canvas, at, 3, sign_color(drawing->frame, sign));
        return;
    }
    if (!drawing->steps.is_complete || vertex != defect_vertex(drawing->shape->check))
        mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, 9));
}

void split_draw_marks(const Drawing *drawing, int side) {
    const SplitResults *results = split_results(drawing);
    const Attention attention = attention_of(drawing);
    const size_t count = drawing->shape->count;
    const bool shows_plane = drawing->camera->orbits || half_space_is_line(drawing->cutter);
    const bool all_sticks =
        count <= MOST_BADGES && (drawing->steps.is_complete || results->tab == TAB_WALK);
    /* Of very many vertices, only the one being measured. */
    const size_t first = count <= MOST_DOTS ? 0 : attention.measured;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = first; i < count && (count <= MOST_DOTS || i == first); i++) {
            const bool current = i == attention.measured;
            const int sign = vertex_sign(results, i);
            if ((sign == SIGN_UNKNOWN || !drawing->steps.is_complete ? 0 : sign) != side)
                continue;
            if (pass == 1)
                draw_vertex(drawing, i, sign, current);
            else if (sign && sign != SIGN_UNKNOWN && shows_plane && (all_sticks || current))
                draw_stick(drawing, i, current);
        }
    for (size_t i = 0; i < results->found_count && side == 0; i++) {
        const Point at = vector_on_screen(drawing, results->found[i]->at);
        if (results->found[i] == attention.crossing)
            canvas_disc(drawing->canvas, at, 16, color_faded(drawing->theme->ink, 0.25));
        canvas_disc(drawing->canvas, at, 5.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 6));
    }
}

/* Outside the polygon, and off the line towards the farther end of the cut edge. */
static void label_crossing(const Drawing *drawing, const Crossing *crossing, Point centre) {
    const Shape *shape = drawing->shape;
    const Point at = vector_on_screen(drawing, crossing->at),
                a = on_screen(drawing, shape->nearest[crossing->edge]);
    const Point b = on_screen(drawing, shape->nearest[(crossing->edge + 1) % shape->count]);
    const Point along = point_direction(at, point_distance(at, a) > point_distance(at, b) ? a : b);
    const Point towards = point_step(point_direction(centre, at), along, 1);
    const Phrase name = crossing_name(&split_results(drawing)->facts, crossing);
    if (drawing->display->shows_coordinates)
        callout_add(drawing->frame, at, towards, name.text,
                    vector_text(crossing->at, shape->written.has_z, PRINT_PLAIN, NULL).text);
    else
        mark_label(drawing->frame, at, towards, drawing->theme->ink, name.text);
}

void split_draw_labels(const Drawing *drawing) {
    const SplitResults *results = split_results(drawing);
    const Attention attention = attention_of(drawing);
    const hp_vec3 *points = drawing->shape->nearest;
    const Point centre = on_screen(drawing, shape_centre(drawing->shape));
    const size_t count = drawing->shape->count;
    for (size_t i = 0; i < count && count <= MOST_BADGES; i++)
        mark_avoid(drawing->frame, on_screen(drawing, points[i]),
                   on_screen(drawing, points[(i + 1) % count]));
    for (size_t i = 0; i < count; i++)
        if (count <= MOST_BADGES || i == attention.measured) {
            const Point at = on_screen(drawing, points[i]);
            label_point(drawing, drawing->shape->points[i], point_minus(at, centre),
                        (drawing->shape->written.keyword == KEYWORD_TRIANGLE
                             ? phrase_of("%c = V%zu", "ABC"[i], i)
                             : phrase_of("V%zu", i))
                            .text);
        }
    /* A lesson's sketch is drawn over this picture with no steps shown, and has its own labels. */
    const bool shows_crossings = drawing->steps.is_complete || drawing->steps.shown;
    for (size_t i = 0; i < results->found_count && shows_crossings; i++)
        label_crossing(drawing, results->found[i], centre);
    for (int i = 0; i < 2 && attention.has_letters; i++) {
        const Point at = on_screen(drawing, points[attention.lettered[i]]);
        const char letter[] = {(results->tab == TAB_CUT ? "ab" : "ij")[i], '\0'};
        mark_label(drawing->frame, at, point_minus(centre, at), drawing->theme->dim, letter);
    }
}

Drawing split_drawing(const Drawing *drawing) {
    Drawing turned = *drawing;
    turned.flips_normal = drawing->shape && split_results(drawing)->is_flipped;
    return turned;
}

void split_picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    split_draw_side(drawing, 1);
    split_draw_side(drawing, -1);
    board_draw_lines(drawing);
    split_draw_side(drawing, 0);
    const bool lights = triangles_draw_lit(drawing, false);
    for (int side = -1; side <= 1; side++)
        split_draw_marks(drawing, side);
    board_draw_handles(drawing, lights);
    split_draw_labels(drawing);
    const Drawing turned = split_drawing(drawing);
    board_finish(&turned);
}
