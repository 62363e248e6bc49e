/* A convex polygon clipped by one line after another, as Sutherland and Hodgman do it. Each point
 * remembers the two borders that meet there, and its rounded place is only for show.
 * plain/polygon.h has the helpers in plain doubles. */
#include "library/exact/corner.h"
#include "library/literal.h"

typedef hp_point Point;
typedef hp_list List;

typedef struct {
    const hp_figure *figure;
    size_t border;
} Line;

static Point point_at(const hp_figure *figure, size_t arriving, size_t leaving) {
    const hp_vec2 rounded = hp_corner_point(figure, (hp_corner){arriving, leaving});
    return (Point){hp_lift(rounded), arriving, leaving};
}

HP_INLINE int side(Line line, Point p) {
    const hp_line cutter = hp_figure_border(line.figure, line.border);
    return hp_corner_side(line.figure, (hp_corner){p.from, p.to}, &cutter);
}

static Point crossing(Line line, Point a, Point b) {
    return side(line, a) > 0 ? point_at(line.figure, a.to, line.border)
                             : point_at(line.figure, line.border, b.from);
}

static void add(List *list, Point p) {
    list->points[list->count++] = p;
}

/* With nothing off the line there is no area. Otherwise the line bridges what was cut away. */
static void close_along(Line line, List *list) {
    size_t on_line = 0;
    while (on_line < list->count && side(line, list->points[on_line]) == 0)
        on_line++;
    if (on_line == list->count)
        list->count = 0;
    for (size_t i = 0; i < list->count; i++) {
        Point *a = &list->points[i], *b = i + 1 < list->count ? a + 1 : list->points;
        if (a->to != b->from)
            a->to = b->from = line.border;
    }
}

static void exchange(List *a, List *b) {
    const List first = *a;
    *a = *b;
    *b = first;
}

/* Fields for the trace. */
#define LINE .lap = k, .positive_count = out->count
#define EDGE LINE, .number = i, .a = v[i], .b = NEXT, .sides = {side(line, v[i]), side(line, NEXT)}
#define NEXT v[(i + 1) % n]
#define CROSS .truth = sa * sb < 0, .x = sa * sb < 0 ? crossing(line, a, b) : a

// clang-format off
/* What one line leaves on its positive side goes in to the next. `in` starts as the polygon and
 * ends as the result. Both lists need room for one more point with each of the m lines. */
LISTED void clip(List *in, List *out, const Line *lines, size_t m, hp_tracer *trace) {
    for (size_t k = 0; k < m; k++) {
        STEP_UNCOUNTED(HP_CLIP_LINE_LAP, .lap = k);
        const Point *v = in->points;
        size_t n = in->count;
        out->count = 0;
        STEP_UNCOUNTED(HP_CLIP_EMPTY, LINE);
        Line line = lines[k];
        STEP(HP_CLIP_LINE, LINE);
        for (size_t i = 0; i < n; i++) {
            STEP_UNCOUNTED(HP_CLIP_EDGE_LAP, EDGE);
            Point a = v[i], b = v[(i + 1) % n];
            STEP(HP_CLIP_EDGE, EDGE);
            int sa = side(line, a);
            STEP(HP_CLIP_SIDE_A, EDGE, .sign = sa);
            int sb = side(line, b);
            STEP(HP_CLIP_SIDE_B, EDGE, .sign = sb);
            if (sa >= 0) add(out, a);
            STEP(HP_CLIP_KEEP, EDGE, .truth = sa >= 0);
            if (sa * sb < 0) add(out, crossing(line, a, b));
            STEP(HP_CLIP_CROSS, EDGE, CROSS);
        }
        close_along(line, out);
        STEP(HP_CLIP_CLOSE, LINE, .truth = out->count > 0);
        exchange(in, out);
        STEP(HP_CLIP_SWAP, .lap = k);
    }
    STEP(HP_CLIP_DONE);
}
// clang-format on

/* Clips the whole polygon by the first m lines. */
static void run(const hp_figure *figure, const Line *lines, size_t m, List *in, List *out,
                hp_tracer *trace) {
    size_t arriving = figure->count - 1;
    while (!hp_figure_has_border(figure, arriving))
        arriving--;
    in->count = 0;
    for (size_t edge = 0; edge < figure->count; edge++)
        if (hp_figure_has_border(figure, edge)) {
            add(in, point_at(figure, arriving, edge));
            arriving = edge;
        }
    clip(in, out, lines, m, trace);
}

bool hp_literal_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines, size_t line_count,
                     hp_list *in, hp_list *out, hp_tracer *trace) {
    const hp_figure figure = {vertices, count, lines, line_count};
    hp_check check;
    hp_tracer_start(trace, NULL, NULL);
    in->count = out->count = 0;
    if (line_count > HP_MOST_LINES || hp_figure_status(&figure) != HP_OK ||
        hp_polygon2_check(vertices, count, &check) != HP_OK || check.defect != HP_DEFECT_NONE)
        return false;
    Line cutters[HP_MOST_LINES];
    for (size_t k = 0; k < HP_MOST_LINES; k++)
        cutters[k] = (Line){&figure, count + k};
    run(&figure, cutters, line_count, in, out, trace);
    size_t out_count = 0;
    if (trace && trace->wanted > 0 && trace->step.kind != HP_CLIP_DONE) {
        /* Later lines have written over the lists, so go again as far as the wanted step's. */
        run(&figure, cutters, trace->step.lap + 1, in, out, NULL);
        if (trace->step.kind != HP_CLIP_SWAP)
            exchange(in, out);
        out_count = trace->step.positive_count;
    }
    out->count = out_count;
    return true;
}
