/* Draws the shape in focus as far as the split has got: its pieces, signs, heights and names.
 *
 * The parts are drawn one side of the plane at a time, so that the 3D view can put the plane
 * between them. Until the split is complete, everything counts as side 0. */
#include "exhibits/common/board.h"
#include "exhibits/planes.h"
#include "exhibits/split/split.h"
#include "number/print.h"

/* What the current step points at. */
typedef struct {
    StepSubject subject;
    bool has_edge;       /* the subject's is highlighted */
    size_t measured;     /* the vertex whose height is being worked out, or NO_VERTEX */
    const char *letters; /* two of the code's variables, "ab" or "ij"; or NULL */
    size_t lettered[2];  /* and the vertices that they stand at */
} Highlight;

/* Where the walk has i, or j: at its last move, or else still at the highest vertex. */
static size_t run_end(const Trace *trace, StepKind move, StepKind look) {
    const Step *step = trace_find(trace, move);
    if (!step)
        step = trace_find(trace, look);
    return (size_t)(step ? step : trace_find(trace, WALK_HIGHEST))->value;
}

static Highlight highlight_of(const Drawing *drawing) {
    if (!drawing->steps.is_stepping || drawing->steps.is_complete)
        return (Highlight){.measured = NO_VERTEX};
    const Split *split = drawing->state;
    const Trace *trace = &split->trace;
    const StepKind kind = trace->step.kind;
    const StepSubject subject = split_subject(split, &trace->step);
    const bool looks = kind == WALK_LOOK_BACK || kind == WALK_LOOK_ON;
    const bool measures = looks || kind == CUT_SIDE_A || kind == CUT_SIDE_B || kind == WALK_SIDE ||
                          kind == WALK_HIGHEST;
    const size_t measured = measures ? subject.vertex : NO_VERTEX;
    if (split->tab == TAB_CUT)
        return (Highlight){subject, true, measured, "ab", {subject.a, subject.b}};
    if (kind < WALK_HIGHEST)
        return (Highlight){.subject = subject, .measured = measured};
    const size_t i = run_end(trace, WALK_BACK, WALK_LOOK_BACK);
    const size_t j = run_end(trace, WALK_ON, WALK_LOOK_ON);
    return (Highlight){
        subject, looks || kind == WALK_IN || kind == WALK_OUT, measured, "ij", {i, j}};
}

/* ---- The pieces ---- */

static void draw_boundary(const Drawing *drawing, const hp_vec3 *points, size_t count, int sign) {
    outline_draw_open(drawing, points, count, drawing->shape->count > MOST_DOTS ? THIN_LINE : 3,
                      theme_sign(drawing->theme, sign));
}

static bool is_on_line(const Split *split, Corner corner) {
    return corner.vertex == NO_VERTEX || split_known_sign(split, corner.vertex) == 0;
}

/* The stretches of the polygon's boundary that a list has so far, without its side along the line.
 */
static void draw_list(const Drawing *drawing, const Split *split, Outline list, int sign) {
    const hp_vec3 *points = outline_nearest(drawing->arena, list);
    for (size_t start = 0, end = 1; end <= list.count; end++)
        if (end == list.count ||
            (is_on_line(split, list.points[end - 1]) && is_on_line(split, list.points[end]))) {
            draw_boundary(drawing, points + start, end - start, sign);
            start = end;
        }
}

/* The walk's vertices from i to j, before they are in a list. */
static void draw_run(const Drawing *drawing, size_t i, size_t j) {
    const size_t count = drawing->shape->count, length = (j + count - i) % count + 1;
    hp_vec3 *run = arena_new(drawing->arena, length, sizeof *run);
    for (size_t k = 0; k < length; k++)
        run[k] = drawing->shape->nearest[(i + k) % count];
    draw_boundary(drawing, run, length, 1);
}

void split_draw_side(const Drawing *drawing, int side) {
    const Split *split = drawing->state;
    if (drawing->steps.is_complete)
        polygon_draw_side(drawing, drawing->index, &split->facts, side);
    if (drawing->steps.is_complete || side != 0)
        return;
    const Highlight highlight = highlight_of(drawing);
    const hp_vec3 *points = drawing->shape->nearest;
    if (highlight.has_edge)
        plot_segment(drawing->canvas, drawing->camera, points[highlight.subject.a],
                     points[highlight.subject.b], PATH_OPEN, 11,
                     color_faded(drawing->theme->ink, 0.16));
    shape_draw(drawing, drawing->shape, focus_paint(drawing));
    draw_list(drawing, split, split->pieces.positive, 1);
    draw_list(drawing, split, split->pieces.negative, -1);
    if (split->tab == TAB_WALK && highlight.letters && split->trace.step.kind < WALK_FILL_RUN)
        draw_run(drawing, highlight.lettered[0], highlight.lettered[1]);
}

/* ---- Heights, signs and crossings ---- */

/* From a vertex straight to the plane. Its length is the height divided by the length of N. */
static void draw_stick(const Drawing *drawing, size_t vertex, int sign, bool is_measured) {
    const hp_vec3 from = drawing->shape->nearest[vertex];
    const hp_vec3 foot = plane_foot(&drawing->cutter->plane, from);
    const Color color = theme_sign(drawing->theme, sign);
    const bool is_3d = drawing->camera->orbits;
    if (is_measured)
        plot_segment(drawing->canvas, drawing->camera, from, foot, PATH_OPEN, 3, color);
    else
        plot_segment(drawing->canvas, drawing->camera, from, foot, is_3d ? PATH_OPEN : PATH_DASHED,
                     is_3d ? 1.5 : 1, color_faded(color, 0.8));
    if (is_3d)
        canvas_disc(drawing->canvas, on_screen(drawing, foot), 2.5, color);
}

static void draw_vertex(const Drawing *drawing, size_t vertex, int sign, bool is_measured) {
    const Point at = on_screen(drawing, drawing->shape->nearest[vertex]);
    if (is_measured) {
        canvas_disc(drawing->canvas, at, 18, color_faded(sign_color(drawing->frame, sign), 0.3));
    } else if (drawing->shape->count > MOST_BADGES) {
        canvas_disc(drawing->canvas, at, 3, sign_color(drawing->frame, sign));
        return;
    }
    /* A vertex that keeps the polygon from being convex has a warning sign there already. */
    if (!drawing->steps.is_complete || vertex != defect_vertex(drawing->shape))
        mark_badge(drawing->frame, at, 10, drawing->display->is_beside_text ? SIGN_UNKNOWN : sign);
    mark_take(drawing->frame, box_around(at, drawing->display->is_beside_text ? 5 : 9));
}

/* Of very many vertices, only the one that is being measured is marked. */
static bool is_marked_on_side(const Drawing *drawing, size_t vertex, size_t measured, int side) {
    const int sign = split_known_sign(drawing->state, vertex);
    return (drawing->shape->count <= MOST_DOTS || vertex == measured) &&
           side == (drawing->steps.is_complete && sign != SIGN_UNKNOWN ? sign : 0);
}

void split_draw_marks(const Drawing *drawing, int side) {
    const Split *split = drawing->state;
    const Highlight highlight = highlight_of(drawing);
    const size_t count = drawing->shape->count, measured = highlight.measured;
    const bool shows_plane = drawing->camera->orbits || half_space_is_line(drawing->cutter);
    const bool shows_all_sticks = count <= MOST_BADGES && drawing->theme != &THEME_PRINT &&
                                  (drawing->steps.is_complete || split->tab == TAB_WALK);
    for (size_t i = 0; i < count && shows_plane; i++) {
        const int sign = split_known_sign(split, i);
        if ((shows_all_sticks || i == measured) && (sign == 1 || sign == -1) &&
            is_marked_on_side(drawing, i, measured, side))
            draw_stick(drawing, i, sign, i == measured);
    }
    for (size_t i = 0; i < count; i++)
        if (is_marked_on_side(drawing, i, measured, side))
            draw_vertex(drawing, i, split_known_sign(split, i), i == measured);
    for (size_t i = 0; i < split->found_count && side == 0; i++) {
        const Point at = vector_on_screen(drawing, split->found[i]->at);
        if (split->found[i] == highlight.subject.crossing)
            canvas_disc(drawing->canvas, at, 16, color_faded(drawing->theme->ink, 0.25));
        canvas_disc(drawing->canvas, at, drawing->frame->is_figure ? 4 : 5.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 6));
    }
}

/* ---- Names ---- */

/* Outside the polygon, and off the line towards the farther end of the cut edge. */
static void label_crossing(const Drawing *drawing, const Crossing *crossing, Point centre) {
    const Shape *shape = drawing->shape;
    const Point at = vector_on_screen(drawing, crossing->at);
    const Point a = on_screen(drawing, shape->nearest[crossing->edge]);
    const size_t next = crossing->edge + 1 < shape->count ? crossing->edge + 1 : 0;
    const Point b = on_screen(drawing, shape->nearest[next]);
    const Point along = point_direction(at, point_distance(at, a) > point_distance(at, b) ? a : b);
    const Point towards = point_step(point_direction(centre, at), along, 1);
    label_lesser_point(drawing, crossing->at, towards, crossing_name(crossing).text, PRINT_PLAIN);
}

void split_draw_labels(const Drawing *drawing) {
    const Split *split = drawing->state;
    const Shape *shape = drawing->shape;
    const Highlight highlight = highlight_of(drawing);
    const Point centre = on_screen(drawing, shape_centre(shape));
    const bool names_all = shape->count <= MOST_BADGES;
    for (size_t i = 0; i < shape->count && names_all; i++)
        mark_avoid(drawing->frame, on_screen(drawing, shape->nearest[i]),
                   on_screen(drawing, shape->nearest[(i + 1) % shape->count]));
    for (size_t i = 0; i < shape->count; i++) {
        if (!names_all && i != highlight.measured)
            continue;
        const Phrase name = shape->written.keyword == KEYWORD_TRIANGLE && !shape->names
                                ? phrase_of("%c = V%zu", "ABC"[i], i)
                                : vertex_name(shape, i);
        const Point outwards = point_minus(on_screen(drawing, shape->nearest[i]), centre);
        label_point(drawing, shape->points[i], outwards, name.text);
    }
    /* A lesson's sketch is drawn over this picture with no steps shown, and has its own labels. */
    const bool names_crossings = drawing->steps.is_complete || drawing->steps.shown;
    for (size_t i = 0; i < split->found_count && names_crossings; i++)
        label_crossing(drawing, split->found[i], centre);
    /* The cut may start at a vertex. No panel says so beside a figure, where X1 would be alone. */
    if (drawing->frame->is_figure && drawing->steps.is_complete && split->found_count == 1 &&
        split->found[0]->number == 1 && split->facts.pieces.negative.count) {
        const Point at = vector_on_screen(drawing, split_end(&split->facts, 0).at);
        mark_label(drawing->frame, at, point_minus(at, centre), drawing->theme->ink,
                   x_name(shape, 0).text);
    }
    for (int i = 0; i < 2 && highlight.letters; i++) {
        const Point at = on_screen(drawing, shape->nearest[highlight.lettered[i]]);
        mark_label(drawing->frame, at, point_minus(centre, at), drawing->theme->dim,
                   phrase_of("%c", highlight.letters[i]).text);
    }
}

/* ---- The whole picture, on the Board ---- */

Drawing split_drawing(const Drawing *drawing) {
    const Split *split = drawing->state;
    Drawing turned = *drawing;
    turned.flips_normal = drawing->shape && split->is_flipped;
    return turned;
}

void split_picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    split_draw_side(drawing, 1);
    split_draw_side(drawing, -1);
    board_draw_lines(drawing);
    split_draw_side(drawing, 0);
    const bool p_lights_triangles = triangles_draw_lit(drawing, false);
    for (int side = -1; side <= 1; side++)
        split_draw_marks(drawing, side);
    const Drawing turned = split_drawing(drawing);
    board_draw_handles(&turned, p_lights_triangles);
    split_draw_labels(drawing);
    board_finish(drawing);
}
