/* What a page's `draw` can add about a point, an arrow and a triangle. */
#include "exhibits/triangle/sketches.h"

#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/triangle/picture.h"

/* An arrow's ends, for drawing. */
static hp_line ends_of(Arrow arrow) {
    return (hp_line){vector_nearest_xy(arrow.from), vector_nearest_xy(arrow.to)};
}

static int sign_of(Arrow edge) {
    return cross_sign(edge.from, edge.to, edge.p);
}

static void paint_arrow(const Drawing *drawing, const double *values) {
    const hp_line ends = ends_of(arrow_named(drawing->scene, *values));
    sketch_arrow(drawing, ends.q, ends.r, 7, drawing->theme->ink);
}

/* Across, and then up. */
static void paint_legs(const Drawing *drawing, const double *values) {
    const hp_line ends = ends_of(arrow_named(drawing->scene, *values));
    const hp_vec2 turn = {ends.r.x, ends.q.y};
    sketch_segment(drawing, ends.q, turn, PATH_DASHED, 1.5, drawing->theme->dim);
    sketch_segment(drawing, turn, ends.r, PATH_DASHED, 1.5, drawing->theme->dim);
}

static void label_legs(const Drawing *drawing, const double *values) {
    const Arrow arrow = arrow_named(drawing->scene, *values);
    const Vector legs = vector_subtract(drawing->arena, arrow.to, arrow.from);
    const hp_line ends = ends_of(arrow);
    const hp_vec2 turn = {ends.r.x, ends.q.y};
    if (number_sign(legs.x))
        sketch_label_beside(drawing, ends.q, turn, ends.r, drawing->theme->dim,
                            number_text(legs.x, PRINT_PLAIN, NULL).text);
    if (number_sign(legs.y))
        sketch_label_beside(drawing, turn, ends.r, ends.q, drawing->theme->dim,
                            number_text(legs.y, PRINT_PLAIN, NULL).text);
}

/* The parallelogram of the edge and the arrow to P. */
static void span(Arrow edge, hp_vec3 corners[4]) {
    corners[0] = vector_nearest(edge.from);
    corners[1] = vector_nearest(edge.to);
    corners[3] = vector_nearest(edge.p);
    corners[2] = space_step(corners[3], space_minus(corners[1], corners[0]), 1);
}

static void paint_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const Color color = theme_sign(drawing->theme, sign_of(edge));
    const hp_line ends = ends_of(edge);
    hp_vec3 corners[4];
    span(edge, corners);
    plot_polygon(drawing->canvas, drawing->camera, corners, 4,
                 (Paint){color_faded(color, 0.26), color_faded(color, 0.8), 1.25});
    sketch_arrow(drawing, ends.q, ends.r, 7, drawing->theme->ink);
    sketch_arrow(drawing, ends.q, vector_nearest_xy(edge.p), 7, drawing->theme->ink);
}

static void label_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const Number cross = cross_product(drawing->arena, edge.from, edge.to, edge.p);
    const hp_line ends = ends_of(edge);
    hp_vec3 corners[4];
    span(edge, corners);
    if (number_sign(cross) == 0)
        sketch_label_beside(drawing, ends.q, ends.r,
                            point_step(ends.q, point_turned(point_minus(ends.q, ends.r)), 1),
                            drawing->theme->ink, "area 0");
    else
        sketch_label_within(drawing, corners, 4, theme_sign(drawing->theme, number_sign(cross)),
                            signed_text(cross).text);
}

static void paint_sides(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const hp_line line = ends_of(edge);
    Point ends[2];
    if (point_equal(line.q, line.r) || !plot_visible_line(drawing->camera, line, ends))
        return;
    const Plane plane = half_space_of_line(drawing->arena, edge.from, edge.to).plane;
    const Point left = camera_project_direction(drawing->camera, plane_unit_normal(&plane));
    for (int sign = -1; sign <= 1; sign += 2) {
        plot_half_plane(drawing->canvas, drawing->camera, line, sign,
                        color_faded(theme_sign(drawing->theme, sign), 0.1));
        sketch_badge(drawing, point_step(point_between(ends[0], ends[1], 0.87), left, 34 * sign),
                     sign);
    }
    canvas_line(drawing->canvas, ends[0], ends[1], 1, drawing->theme->dim);
}

/* The whole line of an edge. */
static void paint_extension(const Drawing *drawing, const double *values) {
    const hp_line line = ends_of(arrow_named(drawing->scene, *values));
    Point ends[2];
    if (!point_equal(line.q, line.r) && plot_visible_line(drawing->camera, line, ends))
        canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1.25, drawing->theme->dim);
}

static void draw_edge(const Drawing *drawing, Arrow edge, int sign) {
    triangle_draw_edge(drawing, vector_nearest(edge.from), vector_nearest(edge.to), sign,
                       vector_nearest(edge.p));
}

static void paint_edges(const Drawing *drawing, const double *values) {
    (void)values;
    for (int i = 0; i < 3; i++)
        draw_edge(drawing, arrow_named(drawing->scene, i), SIGN_UNKNOWN);
}

static void paint_sign(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    draw_edge(drawing, edge, sign_of(edge));
}

static void paint_signs(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_location location = facts_named(drawing->arena, drawing->scene).location;
    if (location.place != HP_OUTSIDE)
        triangle_light(drawing, triangle_named(drawing->scene), shared_sign(&location));
    for (int i = 0; i < 3; i++)
        draw_edge(drawing, arrow_named(drawing->scene, i), location.signs[i]);
}

/* The triangle that an edge makes with P. */
static void part_of(const TriangleFacts *facts, int edge, hp_vec3 part[3]) {
    part[0] = vector_nearest(facts->corners[edge]);
    part[1] = vector_nearest(facts->corners[(edge + 1) % 3]);
    part[2] = vector_nearest(facts->p);
}

static void paint_parts(const Drawing *drawing, const double *values) {
    (void)values;
    const TriangleFacts facts = facts_named(drawing->arena, drawing->scene);
    for (int i = 0; i < 3; i++) {
        const Color color = theme_sign(drawing->theme, facts.location.signs[i]);
        hp_vec3 part[3];
        part_of(&facts, i, part);
        plot_polygon(drawing->canvas, drawing->camera, part, 3,
                     (Paint){color_faded(color, 0.12 + 0.12 * i), color_faded(color, 0.8), 1.25});
    }
}

static void label_parts(const Drawing *drawing, const double *values) {
    (void)values;
    const TriangleFacts facts = facts_named(drawing->arena, drawing->scene);
    for (int i = 0; i < 3; i++) {
        hp_vec3 part[3];
        part_of(&facts, i, part);
        sketch_label_within(drawing, part, 3, drawing->theme->ink,
                            signed_text(facts.crosses[i]).text);
    }
}

static void label_numbers(const Drawing *drawing, const double *values) {
    (void)values;
    for (size_t i = 0; i < drawing->scene->shape_count; i++)
        sketch_label_within(drawing, drawing->scene->shapes[i]->nearest,
                            drawing->scene->shapes[i]->count, drawing->theme->ink,
                            phrase_of("%zu", i + 1).text);
}

static void paint_owners(const Drawing *drawing, const double *values) {
    (void)values;
    const Scene *scene = drawing->scene;
    const Vector p = scene_probe(scene);
    const ShapeList owners =
        scene_find_owners(drawing->arena, scene, rule_in_force(drawing->setup), p);
    for (size_t i = 0; i < owners.count; i++) {
        const Shape *shape = scene->shapes[owners.indices[i]];
        const hp_location location = triangle_locate(shape->points, p, NULL);
        triangle_light(drawing, shape, shared_sign(&location));
    }
}

/* Whether a nudge to the right would leave P on an edge. */
static bool is_on_level_edge(const Scene *scene) {
    const Vector p = scene_probe(scene);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (size_t j = 0; j < shape->count; j++) {
            const Vector a = shape->points[j], b = shape->points[(j + 1) % shape->count];
            if (number_equal(a.y, p.y) && number_equal(b.y, p.y) &&
                (number_compare(a.x, p.x) <= 0) != (number_compare(b.x, p.x) <= 0))
                return true;
        }
    }
    return false;
}

/* Far larger than life: right, and then less far down if that is still on an edge. */
static void paint_nudge(const Drawing *drawing, const double *values) {
    (void)values;
    const Point p = vector_on_screen(drawing, scene_probe(drawing->scene)), turn = {p.x + 64, p.y};
    mark_arrow(drawing->frame, p, turn, drawing->theme->ink);
    if (is_on_level_edge(drawing->scene))
        mark_arrow(drawing->frame, turn, (Point){turn.x, turn.y + 24}, drawing->theme->ink);
}

const Sketch TRIANGLE_SKETCHES[] = {
    {{"arrow", {ARROW_ARGUMENT}}, lacks_arrow, paint_arrow, NULL, false},
    {{"legs", {ARROW_ARGUMENT}}, lacks_arrow, paint_legs, label_legs, false},
    {{"area", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, paint_area, label_area, false},
    {{"sides", {EDGE_ARGUMENT}}, lacks_arrow, paint_sides, NULL, true},
    {{"extension", {EDGE_ARGUMENT}}, lacks_arrow, paint_extension, NULL, false},
    {{"sign", {EDGE_ARGUMENT}}, lacks_arrow_or_probe, paint_sign, NULL, false},
    {{.word = "edges"}, lacks_triangle, paint_edges, NULL, false},
    {{.word = "signs"}, lacks_triangle_or_probe, paint_signs, NULL, false},
    {{.word = "parts"}, lacks_triangle_or_probe, paint_parts, label_parts, false},
    {{.word = "numbers"}, lacks_triangle, NULL, label_numbers, false},
    {{.word = "owners"}, lacks_triangle_or_probe, paint_owners, NULL, true},
    {{.word = "nudge"}, lacks_triangle_or_probe, paint_nudge, NULL, false},
    {.lacks = NULL}};
