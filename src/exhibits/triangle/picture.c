/* Draws the triangle in focus as far as its test has got: tints, arrows, signs and parts. */
#include "exhibits/triangle/picture.h"

#include "exhibits/common/board.h"
#include "exhibits/common/picture.h"
#include "exhibits/triangle/results.h"

/* Far from the triangle a free P is only passing by, and the tint would be a distraction. */
static double tint_strength(const Drawing *drawing) {
    const Point p = on_screen(drawing, vector_nearest(triangle_results(drawing)->facts.p));
    double nearest = INFINITY;
    for (int i = 0; i < 3; i++)
        nearest = fmin(
            nearest, segment_distance(on_screen(drawing, drawing->shape->nearest[i]),
                                      on_screen(drawing, drawing->shape->nearest[(i + 1) % 3]), p));
    return drawing->setup->pinned ? 1 : clamp((260 - nearest) / 140, 0, 1);
}

/* The edge being worked out, or else each one that rejects P. */
static bool is_tinted(const Drawing *drawing, int edge) {
    const TriangleResults *results = triangle_results(drawing);
    const bool rejects = drawing->steps.is_complete && results->tab != TAB_OWNERS &&
                         triangle_winding(results) &&
                         results->facts.location.signs[edge] == -triangle_winding(results);
    return results->tab != TAB_WEIGHTS && results->edges[edge].step &&
           (rejects || current_edge(drawing) == &results->edges[edge]);
}

static hp_line line_of(const TriangleResults *results, int edge) {
    const Vector *corners = results->facts.corners;
    return (hp_line){vector_nearest_xy(corners[results->edges[edge].from]),
                     vector_nearest_xy(corners[results->edges[edge].to])};
}

/* It goes under everything and round the polygons, whose colours mean something else. In a crowd it
 * is left out with the other fills. */
void triangle_draw_tint(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    const double strength = drawing->crowd->is_plain ? 0 : tint_strength(drawing);
    bool any = false;
    for (int edge = 0; edge < 3 && strength > 0; edge++) {
        const int sign = results->edges[edge].sign;
        if (!sign || !is_tinted(drawing, edge))
            continue;
        plot_half_plane(drawing->canvas, drawing->camera, line_of(results, edge), sign,
                        color_faded(theme_sign(drawing->theme, sign), 0.11 * strength));
        any = true;
    }
    for (size_t i = 0; any && i < drawing->crowd->polygon_count; i++) {
        const CrowdPolygon *polygon = &drawing->crowd->polygons[i];
        const Shape *shape = drawing->scene->shapes[polygon->index];
        shape_draw(drawing, shape, (Paint){.fill = drawing->theme->background});
    }
}

static void draw_edge_lines(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    Point ends[2];
    for (int edge = 0; edge < 3 && tint_strength(drawing) > 0; edge++)
        if (is_tinted(drawing, edge) &&
            plot_visible_line(drawing->camera, line_of(results, edge), ends))
            canvas_line(drawing->canvas, ends[0], ends[1], 1,
                        color_faded(theme_sign(drawing->theme, results->edges[edge].sign),
                                    0.6 * tint_strength(drawing)));
}

static void draw_weights(const Drawing *drawing) {
    static const char *const names[] = {"for C", "for A", "for B"};
    const hp_vec3 *corners = drawing->shape->nearest,
                  p = vector_nearest(triangle_results(drawing)->facts.p);
    for (int edge = 0; edge < 3; edge++) {
        const int sign = triangle_results(drawing)->edges[edge].sign;
        if (sign == SIGN_UNKNOWN || sign == 0)
            continue;
        const hp_vec3 part[] = {corners[edge], corners[(edge + 1) % 3], p};
        const Color color = theme_sign(drawing->theme, sign);
        plot_polygon(
            drawing->canvas, drawing->camera, part, 3,
            (Paint){color_faded(color, 0.14 + 0.13 * edge), color_faded(color, 0.7), 1.25});
        const Point a = on_screen(drawing, part[0]), b = on_screen(drawing, part[1]);
        const Point centre = point_between(point_between(a, b, 0.5), on_screen(drawing, p), 0.4);
        const Box box = {centre.x - 19, centre.y - 8, 38, 16};
        if (line_distance(a, b, centre) > 22 && mark_is_free(drawing->frame, box)) {
            canvas_text(drawing->canvas, centre, ALIGN_CENTRE,
                        (TextStyle){FONT_BOLD, 14, drawing->theme->ink}, names[edge]);
            mark_take(drawing->frame, box);
        }
    }
}

static void draw_offsets(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    const hp_vec3 p = vector_nearest(triangle_results(drawing)->facts.p);
    for (int edge = 0; edge < 3; edge++) {
        const EdgeTest *side = &results->edges[edge];
        Point ends[2];
        if (!side->step ||
            !plot_visible_segment(drawing->camera, drawing->shape->nearest[side->from], p, ends))
            continue;
        if (side == current_edge(drawing) && point_distance(ends[0], ends[1]) > 26)
            mark_arrow(drawing->frame, ends[0],
                       point_step(ends[1], point_direction(ends[1], ends[0]), 7),
                       drawing->theme->ink);
        else
            canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1,
                          color_faded(drawing->theme->ink, 0.55 * tint_strength(drawing)));
    }
}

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
    if (length < 80 || sign == SIGN_UNKNOWN)
        return;
    /* The badge steps aside for P. */
    Point at = point_between(ends[0], ends[1], 0.4);
    if (point_distance(at, on_screen(drawing, p)) < 22)
        at = point_step(at, point_direction(ends[1], ends[0]), fmin(44, length * 0.25));
    mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, 10));
}

void triangle_draw_corners(const Drawing *drawing, const Shape *shape) {
    static const char *const names[] = {"A", "B", "C"};
    const Point centre = on_screen(drawing, shape_centre(shape));
    for (int i = 0; i < 3; i++) {
        mark_knob(drawing->frame, on_screen(drawing, shape->nearest[i]), 6.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(on_screen(drawing, shape->nearest[i]), 7));
    }
    for (int i = 0; i < 3; i++) {
        const Point at = on_screen(drawing, shape->nearest[i]);
        label_point(drawing, shape->points[i], point_minus(at, centre), names[i]);
    }
}

static bool is_lit(const Drawing *drawing) {
    return drawing->steps.is_complete &&
           (triangle_results(drawing)->tab == TAB_WEIGHTS
                ? triangle_results(drawing)->facts.location.place != HP_OUTSIDE
                : triangle_results(drawing)->accepts);
}

/* Among owners the letters go to one that is lit, if the one in focus is not. */
static const Shape *owner_to_label(const Drawing *drawing) {
    const ShapeList owners = triangle_results(drawing)->owners;
    return drawing->steps.is_complete && !is_lit(drawing) && owners.count
               ? drawing->scene->shapes[owners.indices[0]]
               : drawing->shape;
}

void triangle_draw_test(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    if (results->tab == TAB_OWNERS && (!drawing->steps.is_stepping || drawing->steps.is_complete)) {
        triangle_draw_corners(drawing, owner_to_label(drawing));
        return;
    }
    if (results->tab == TAB_WEIGHTS) {
        draw_weights(drawing);
    } else {
        draw_edge_lines(drawing);
        if (is_lit(drawing))
            triangle_light(drawing, drawing->shape, shared_sign(&results->facts.location));
        draw_offsets(drawing);
    }
    const hp_vec3 *corners = drawing->shape->nearest;
    for (const EdgeTest *edge = results->edges; edge < results->edges + 3; edge++)
        triangle_draw_edge(drawing, corners[edge->from], corners[edge->to], edge->sign,
                           vector_nearest(triangle_results(drawing)->facts.p));
    triangle_draw_corners(drawing, drawing->shape);
}

void triangle_picture(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    triangle_draw_tint(drawing);
    board_draw_ground(drawing);
    board_draw_lines(drawing);
    /* No other is filled unless the one with the letters is, and none gives away a later step. */
    if (drawing->steps.is_complete && results->tab == TAB_OWNERS)
        triangles_light(drawing, results->owners, true, false);
    else if (drawing->steps.is_complete)
        triangles_draw_lit(drawing, is_lit(drawing));
    triangle_draw_test(drawing);
    board_draw_handles(drawing, true);
    board_finish(drawing);
}
