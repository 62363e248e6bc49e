/* Is P in a convex polygon? This is the triangle's test with more edges: P is outside if two edges
 * have it on opposite sides. The picture and the panel show the sign of each edge that the test has
 * reached. A polygon may have thousands, so a sign is only worked out when it is shown. */
#include "exhibits/common/board.h"
#include "exhibits/common/panel.h"

typedef struct {
    Vector p;
    PolygonPlace answer;
    Trace trace;
    size_t edge;        /* that the current step is about, or SIZE_MAX */
    size_t signs_known; /* how many edges the test has reached */
} InsideTest;

static Steps compute(void *state, const Display *display, Arena *arena) {
    (void)arena;
    InsideTest *test = state;
    const Shape *shape = focused_shape(display);
    *test = (InsideTest){probe_on_floor(display), .trace.wanted = display->step, .edge = SIZE_MAX};
    if (flat_is_usable(shape))
        test->answer = polygon_inside(shape->points, shape->count, test->p,
                                      shape_can_be_stepped(shape) ? &test->trace : NULL);
    const Steps steps = steps_of(display, &LISTING_INSIDE, &test->trace, test->trace.count);
    const StepKind kind = test->trace.step.kind;
    if (steps.is_stepping && kind >= INSIDE_EDGE && kind <= INSIDE_SAME) {
        test->edge = (size_t)trace_find(&test->trace, INSIDE_LAP)->value;
        test->signs_known = test->edge + (kind >= INSIDE_SIDE);
    } else if (!display->setup.hidden && !(steps.is_stepping && kind == INSIDE_START)) {
        test->signs_known = shape->count;
    }
    return steps;
}

static int edge_sign(const Drawing *drawing, size_t edge) {
    const InsideTest *test = drawing->state;
    const Vector *v = drawing->shape->points;
    return edge < test->signs_known
               ? cross_sign(v[edge], v[(edge + 1) % drawing->shape->count], test->p)
               : SIGN_UNKNOWN;
}

static Working edge_working(const Shape *shape, size_t edge, Vector p) {
    return working_cross("ab", shape->points[edge], shape->points[(edge + 1) % shape->count], p,
                         NULL);
}

/* ---- The picture ---- */

static void draw_edge(const Drawing *drawing, size_t edge, bool is_current) {
    const Shape *shape = drawing->shape;
    const hp_vec3 a = shape->nearest[edge], b = shape->nearest[(edge + 1) % shape->count];
    const int sign = edge_sign(drawing, edge);
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, a, b, ends))
        return;
    if (is_current)
        canvas_line(drawing->canvas, ends[0], ends[1], 11, color_faded(drawing->theme->ink, 0.16));
    if (sign != SIGN_UNKNOWN)
        canvas_line(drawing->canvas, ends[0], ends[1], 3, sign_color(drawing->frame, sign));
    if (point_distance(ends[0], ends[1]) < 26)
        return;
    const Point middle = point_between(ends[0], ends[1], 0.5);
    if (point_distance(ends[0], ends[1]) > 70)
        mark_arrow_head(drawing->frame, point_between(ends[0], ends[1], 0.82),
                        point_direction(ends[0], ends[1]), sign_color(drawing->frame, sign));
    mark_badge(drawing->frame, middle, 10, sign);
    mark_take(drawing->frame, box_around(middle, 10));
}

static void picture(const Drawing *drawing) {
    const InsideTest *test = drawing->state;
    const bool is_lit = flat_is_usable(drawing->shape) && drawing->steps.is_complete &&
                        test->answer.place != HP_OUTSIDE;
    int sign = 0;
    for (size_t i = 0; is_lit && i < drawing->shape->count && !sign; i++)
        sign = edge_sign(drawing, i);
    const Color color = theme_sign(drawing->theme, sign);
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape,
               is_lit ? (Paint){color_faded(color, 0.27), color, 1.25} : focus_paint(drawing));
    board_draw_lines(drawing);
    for (size_t i = 0; i < drawing->shape->count && flat_is_usable(drawing->shape); i++)
        if (drawing->shape->count <= MOST_DOTS || i == test->edge)
            draw_edge(drawing, i, i == test->edge);
    triangles_draw_lit(drawing, false);
    board_draw_handles(drawing, true);
    flat_label_vertices(drawing);
    board_finish(drawing);
}

/* ---- The panel ---- */

static const char *const REASONS[] = {
    [HP_OUTSIDE] = "Two of the edges give opposite signs.",
    [HP_INSIDE] = "Every edge has P on the same side.",
    [HP_ON_EDGE] = "That edge gives 0, and no two edges disagree.",
    [HP_ON_VERTEX] = "Both its edges give 0, and no two edges disagree."};

static Phrase answer_title(const Drawing *drawing, PolygonPlace answer) {
    const char *name = flat_probe_name(drawing);
    switch (answer.place) {
    case HP_INSIDE: return phrase_of("%s is inside", name);
    case HP_ON_EDGE:
        return phrase_of("%s is on %s", name, edge_name(drawing->shape, answer.index).text);
    case HP_ON_VERTEX:
        return phrase_of("%s is at %s", name, vertex_name(drawing->shape, answer.index).text);
    default: return phrase_of("%s is outside", name);
    }
}

static void explain(const Drawing *drawing, Blocks *out) {
    const InsideTest *test = drawing->state;
    if (flat_explain_unusable(drawing, out))
        return;
    add_answer(drawing, out, 0, answer_title(drawing, test->answer).text,
               REASONS[test->answer.place], 2);
    add_probe(drawing, out);
    add_formula(out, "each edge a→b gives ab × aP")->tone = TONE_QUIET;

    const size_t count = drawing->shape->count;
    Table table = list_in_view(drawing, count, test->answer.index < count ? test->answer.index : 0);
    table.headings[2] = "Cross product";
    for (size_t i = 0; i < table.count; i++) {
        const size_t edge = table.first + i;
        const int sign = edge_sign(drawing, edge);
        const Phrase result = sign == SIGN_UNKNOWN
                                  ? (Phrase){"= ?"}
                                  : edge_working(drawing->shape, edge, test->p).result;
        table.rows[i] = (Row){.name = blocks_keep(out, edge_name(drawing->shape, edge).text),
                              .cells[2] = blocks_keep(out, result.text),
                              .has_sign = true,
                              .sign = sign};
    }
    add_table(out, "edges", table);
}

/* ---- The steps ---- */

/* Whether a line's condition held. In the loop a step reports only the flag that its line sets,
 * which an earlier edge may have set already. */
static bool has_held(const Drawing *drawing, const Step *step) {
    const InsideTest *test = drawing->state;
    switch (step->kind) {
    case INSIDE_LEFT: return edge_sign(drawing, test->edge) > 0;
    case INSIDE_RIGHT: return edge_sign(drawing, test->edge) < 0;
    case INSIDE_BETWEEN: return step->value && test->answer.index == test->edge;
    case INSIDE_SAME: return vector_equal(drawing->shape->points[test->edge], test->p);
    default: return step->value;
    }
}

/* The code's `left` or `right` after `count` edges: whether one of them had that sign. */
static const char *flag_text(const Drawing *drawing, size_t count, int sign) {
    for (size_t edge = 0; edge < count; edge++)
        if (edge_sign(drawing, edge) == sign)
            return "true";
    return "false";
}

static LineValue value_of_line(const Drawing *drawing, const Step *step) {
    const InsideTest *test = drawing->state;
    /* Once the loop is over, its variables are out of scope. */
    if (step->kind <= INSIDE_SAME && test->edge == SIZE_MAX)
        return (LineValue){0};
    switch (step->kind) {
    case INSIDE_START: return (LineValue){0};
    case INSIDE_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case INSIDE_EDGE: return (LineValue){edge_name(drawing->shape, test->edge), 0};
    case INSIDE_SIDE: return value_of_sign(step->value);
    default: return value_of_truth(has_held(drawing, step));
    }
}

static Phrase step_title(const Drawing *drawing, const Step *step, size_t edge) {
    static const char *const titles[STEP_KINDS][2] = {
        [INSIDE_START] = {"No edge has been asked yet"},
        [INSIDE_LEFT] = {"The sign is not +", "Note that an edge gave +"},
        [INSIDE_RIGHT] = {"The sign is not −", "Note that an edge gave −"},
        [INSIDE_BETWEEN] = {"P is not between a and b", "P is on this edge"},
        [INSIDE_SAME] = {"P is not at a", "P is at a"},
        [INSIDE_OPPOSITE] = {"No two edges disagree"},
        [INSIDE_ON_VERTEX] = {"P is at no vertex"},
        [INSIDE_ON_EDGE] = {"P is on no edge"}};
    if (step->kind == INSIDE_EDGE)
        return phrase_of("Take the edge from %s to %s", vertex_name(drawing->shape, edge).text,
                         vertex_name(drawing->shape, edge + 1).text);
    if (step->kind == INSIDE_SIDE)
        return phrase_of(step->value == 0 ? "P is on the line %s"
                         : (step->value > 0) != drawing->setup->y_down
                             ? "P is left of the line %s"
                             : "P is right of the line %s",
                         edge_name(drawing->shape, edge).text);
    return phrase_of("%s", titles[step->kind][has_held(drawing, step)]);
}

static void narrate(const Drawing *drawing, Narration *narration) {
    const InsideTest *test = drawing->state;
    const Step *step = &test->trace.step;
    values_fill(drawing, narration, value_of_line);
    if (drawing->steps.is_complete) {
        narration->title = answer_title(drawing, test->answer);
        buffer_add(&narration->remark, REASONS[test->answer.place]);
        return;
    }
    narration->title = step_title(drawing, step, test->edge);
    if (test->edge != SIZE_MAX)
        narration->progress = phrase_of("Edge %zu of %zu", test->edge + 1, drawing->shape->count);
    if (test->edge < test->signs_known)
        narration->workings[0] = edge_working(drawing->shape, test->edge, test->p);
    /* The current edge counts for each variable once that variable's line has run. */
    const Step *lap = trace_find(&test->trace, INSIDE_LAP);
    const size_t done = lap ? (size_t)lap->value : 0;
    buffer_format(&narration->remark, "So far left is %s and right is %s.",
                  flag_text(drawing, done + (step->kind >= INSIDE_LEFT), 1),
                  flag_text(drawing, done + (step->kind >= INSIDE_RIGHT), -1));
}

/* ---- The exhibit ---- */

static const char *hint(const Drawing *drawing) {
    return drawing->setup->pinned
               ? "P is pinned: drag it, or press Space to free it.\t→ steps through the test."
               : "Move the pointer into the polygon and out again.\tSpace pins P.";
}

const Exhibit INSIDE_EXHIBIT = {.view = &BOARD,
                                .can_explain = explains_any_shape,
                                .uses_probe = true,
                                .topics = (const Topic[]){{"inside", "Inside"}, {NULL, NULL}},
                                .state_size = sizeof(InsideTest),
                                .compute = compute,
                                .picture = picture,
                                .explain = explain,
                                .narrate = narrate,
                                .hint = hint};
