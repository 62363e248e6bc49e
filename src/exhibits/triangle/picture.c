/* Draws the triangle in focus as far as its test has got. Each edge is an arrow in the colour of
 * its sign, and P's side of an edge is tinted while that edge is tested, or if it rejects P. */
#include "exhibits/triangle/triangle.h"

#include "exhibits/common/board.h"

/* ---- Edges and corners ---- */

void triangle_draw_edge(const Drawing *drawing, hp_vec3 from, hp_vec3 to, int sign, hp_vec3 p) {
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, from, to, ends))
        return;
    const Color color = sign_color(drawing->frame, sign);
    canvas_line(drawing->canvas, ends[0], ends[1], sign == SIGN_UNKNOWN ? 2 : 3, color);
    mark_avoid(drawing->frame, ends[0], ends[1]);
    const double length = point_distance(ends[0], ends[1]);
    if (length > 44)
        mark_arrow_head(drawing->frame, point_between(ends[0], ends[1], 0.74),
                        point_direction(ends[0], ends[1]), color);
    if (length < 80 || sign == SIGN_UNKNOWN || drawing->display->is_beside_text)
        return;
    Point at = point_between(ends[0], ends[1], 0.4);
    if (point_distance(at, on_screen(drawing, p)) < 22 ||
        !mark_is_free(drawing->frame, box_around(at, 10)))
        at = point_step(at, point_direction(ends[1], ends[0]), fmin(44, length * 0.25));
    mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, 10));
}

void triangle_label_corners(const Drawing *drawing, const Shape *shape) {
    const Point centre = on_screen(drawing, shape_centre(shape));
    for (int i = 0; i < 3; i++)
        label_point(drawing, shape->points[i],
                    point_minus(on_screen(drawing, shape->nearest[i]), centre),
                    corner_name(shape, (size_t)i).text);
}

void triangle_draw_corners(const Drawing *drawing, const Shape *shape) {
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(drawing, shape->nearest[i]);
        mark_knob(drawing->frame, at, 6.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(at, 7));
    }
    triangle_label_corners(drawing, shape);
}

static void label_values(const Drawing *drawing, Vector point, Point towards, const char *name,
                         const Values *values) {
    callout_add(drawing->frame, vector_on_screen(drawing, point), towards, name,
                values_text(drawing->shape, values).text);
}

void triangle_label_values(const Drawing *drawing, const TriangleFacts *facts) {
    const Shape *shape = drawing->shape;
    const Point centre = on_screen(drawing, shape_centre(shape));
    Values blend;
    if (facts && !question_is_open(drawing->display) &&
        triangle_values(drawing->arena, facts, &blend))
        label_values(drawing, facts->in_space ? facts->foot : facts->p, (Point){1, 0},
                     with_corner_names(shape, "at P").text, &blend);
    for (size_t i = 0; shape->values && i < 3; i++)
        label_values(drawing, shape->points[i],
                     (Point){0, on_screen(drawing, shape->nearest[i]).y - centre.y}, "",
                     &shape->values[i]);
}

/* ---- Half-planes ---- */

/* From 1 down to 0. A P that follows the pointer far from the triangle is only passing by, and the
 * tint would be a distraction. */
static double tint_strength(const Drawing *drawing, const TriangleTest *test) {
    const hp_vec3 *corners = drawing->shape->nearest;
    const Point p = vector_on_screen(drawing, test->facts.p);
    double distance = INFINITY;
    for (int i = 0; i < 3; i++)
        distance = fmin(distance, segment_distance(on_screen(drawing, corners[i]),
                                                   on_screen(drawing, corners[(i + 1) % 3]), p));
    return drawing->setup->pinned ? 1 : clamp((260 - distance) / 140, 0, 1);
}

static bool is_tinted(const Drawing *drawing, const TriangleTest *test, int edge) {
    const bool rejects = drawing->steps.is_complete && test->tab != TAB_OWNERS &&
                         test->facts.location.signs[edge] * number_sign(test->facts.whole) < 0;
    return test->tab != TAB_WEIGHTS && test->edges[edge].step &&
           (rejects || test->current == &test->edges[edge]);
}

static hp_line line_of(const TriangleTest *test, int edge) {
    return (hp_line){vector_nearest_xy(test->facts.corners[test->edges[edge].from]),
                     vector_nearest_xy(test->facts.corners[test->edges[edge].to])};
}

void triangle_draw_tint(const Drawing *drawing, const TriangleTest *test) {
    const double strength = drawing->crowd->is_plain ? 0 : tint_strength(drawing, test);
    bool has_tinted = false;
    for (int edge = 0; edge < 3 && strength > 0; edge++) {
        const int sign = test->edges[edge].sign;
        if (!sign || !is_tinted(drawing, test, edge))
            continue;
        plot_half_plane(drawing->canvas, drawing->camera, line_of(test, edge), sign,
                        color_faded(theme_sign(drawing->theme, sign), 0.11 * strength));
        has_tinted = true;
    }
    /* The polygons' colours mean something else, so the tint is rubbed out under them. */
    for (size_t i = 0; has_tinted && i < drawing->crowd->polygon_count; i++)
        shape_draw(drawing, drawing->scene->shapes[drawing->crowd->polygons[i].index],
                   (Paint){.fill = drawing->theme->background});
}

static void draw_tint_borders(const Drawing *drawing, const TriangleTest *test) {
    const double strength = tint_strength(drawing, test);
    Point ends[2];
    for (int edge = 0; edge < 3 && strength > 0; edge++)
        if (is_tinted(drawing, test, edge) &&
            plot_visible_line(drawing->camera, line_of(test, edge), ends))
            canvas_line(
                drawing->canvas, ends[0], ends[1], 1,
                color_faded(theme_sign(drawing->theme, test->edges[edge].sign), 0.6 * strength));
}

/* ---- The test ---- */

static bool is_weight_known(const Drawing *drawing, const TriangleTest *test, int corner) {
    return drawing->steps.shown && !question_is_open(drawing->display) &&
           trace_find(&test->trace, (StepKind)(WEIGHTS_A + corner));
}

/* The triangle that each edge makes with P, named for the corner whose weight it is. */
static void draw_parts(const Drawing *drawing, const TriangleTest *test) {
    const hp_vec3 *corners = drawing->shape->nearest, p = vector_nearest(test->facts.p);
    for (int edge = 0; edge < 3; edge++) {
        const int sign = test->edges[edge].sign;
        if (sign == SIGN_UNKNOWN || sign == 0)
            continue;
        const hp_vec3 part[] = {corners[edge], corners[(edge + 1) % 3], p};
        const Color color = theme_sign(drawing->theme, sign);
        plot_polygon(
            drawing->canvas, drawing->camera, part, 3,
            (Paint){color_faded(color, 0.14 + 0.13 * edge), color_faded(color, 0.7), 1.25});
        if (drawing->display->is_beside_text)
            continue;
        const Point a = on_screen(drawing, part[0]), b = on_screen(drawing, part[1]);
        const Point centre = point_between(point_between(a, b, 0.5), on_screen(drawing, p), 0.4);
        const Phrase name = phrase_of("for %s", corner_name(drawing->shape, (size_t)edge + 2).text);
        const TextStyle style = {FONT_BOLD, 14, drawing->theme->ink};
        const double width = canvas_text_width(drawing->canvas, style, name.text) + 4;
        const Box box = {centre.x - width / 2, centre.y - 8, width, 16};
        if (line_distance(a, b, centre) > 22 && mark_is_free(drawing->frame, box)) {
            canvas_text(drawing->canvas, centre, ALIGN_CENTRE, style, name.text);
            mark_take(drawing->frame, box);
        }
        const int corner = (edge + 2) % 3;
        if (is_weight_known(drawing, test, corner))
            mark_note(drawing->frame, point_step(centre, (Point){0, -1}, 4), (Point){0, 1},
                      drawing->theme->ink,
                      number_text(test->facts.weights[corner], PRINT_SHARE, NULL).text);
    }
}

/* The second arrow of each cross product, from the start of the edge to P. */
static void draw_arrows_to_p(const Drawing *drawing, const TriangleTest *test) {
    for (const EdgeTest *edge = test->edges; edge < test->edges + 3; edge++) {
        const hp_vec3 from = drawing->shape->nearest[edge->from], p = vector_nearest(test->facts.p);
        Point ends[2];
        if (!edge->step || !plot_visible_segment(drawing->camera, from, p, ends))
            continue;
        if (edge == test->current && point_distance(ends[0], ends[1]) > 26)
            mark_arrow(drawing->frame, ends[0],
                       point_step(ends[1], point_direction(ends[1], ends[0]), 7),
                       drawing->theme->ink);
        else
            canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1,
                          color_faded(drawing->theme->ink, 0.55 * tint_strength(drawing, test)));
    }
}

void triangle_draw_test(const Drawing *drawing, const TriangleTest *test) {
    if (test->tab == TAB_WEIGHTS) {
        draw_parts(drawing, test);
    } else {
        draw_tint_borders(drawing, test);
        if (drawing->steps.is_complete && test->accepts)
            triangle_light(drawing, drawing->shape, shared_sign(&test->facts.location));
        draw_arrows_to_p(drawing, test);
    }
    const hp_vec3 *corners = drawing->shape->nearest;
    for (const EdgeTest *edge = test->edges; edge < test->edges + 3; edge++)
        triangle_draw_edge(drawing, corners[edge->from], corners[edge->to], edge->sign,
                           vector_nearest(test->facts.p));
    triangle_draw_corners(drawing, drawing->shape);
}

/* Lights every owner. If the triangle in focus is not one, its letters go to the first that is. */
static void draw_owners(const Drawing *drawing, const TriangleTest *test) {
    const Shape *lettered = drawing->shape;
    if (drawing->steps.is_complete) {
        triangles_light(drawing, test->owners, true, false);
        if (!test->accepts && test->owners.count)
            lettered = drawing->scene->shapes[test->owners.indices[0]];
    }
    triangle_draw_corners(drawing, lettered);
}

void triangle_picture(const Drawing *drawing) {
    const TriangleTest *test = drawing->state;
    const Steps *steps = &drawing->steps;
    triangle_draw_tint(drawing, test);
    board_draw_ground(drawing);
    board_draw_lines(drawing);
    if (test->tab == TAB_OWNERS && (steps->is_complete || !steps->is_stepping)) {
        draw_owners(drawing, test);
    } else {
        /* Other triangles that contain P are filled only if this one is, or they would seem to be
         * the one that is explained. */
        if (steps->is_complete)
            triangles_draw_lit(drawing, test->accepts);
        triangle_draw_test(drawing, test);
    }
    board_draw_handles(drawing, true);
    if (test->tab == TAB_WEIGHTS && !drawing->display->is_beside_text)
        triangle_label_values(drawing,
                              steps->is_complete && drawing->display->probe ? &test->facts : NULL);
    board_finish(drawing);
}
