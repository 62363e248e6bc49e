#include "exhibits/triangle/sketches.h"

#include "exhibits/common/sketch.h"
#include "exhibits/triangle/picture.h"
#include "report/numbers.h"

static int sign_of(Arrow edge) {
    return side_of(edge.from, edge.to, edge.p);
}

static Phrase cross_text(Arrow edge) {
    return signed_text(ratio_of_value(hp_cross_value(edge.from, edge.to, edge.p)));
}

static void paint_arrow(const Drawing *drawing, const double *values) {
    const Arrow arrow = arrow_named(drawing->scene, *values);
    sketch_arrow(drawing, arrow.from, arrow.to, 7, drawing->theme->ink);
}

/* Across, and then up. */
static void paint_legs(const Drawing *drawing, const double *values) {
    const Arrow arrow = arrow_named(drawing->scene, *values);
    const hp_vec2 turn = {arrow.to.x, arrow.from.y};
    sketch_segment(drawing, arrow.from, turn, PATH_DASHED, 1.5, drawing->theme->dim);
    sketch_segment(drawing, turn, arrow.to, PATH_DASHED, 1.5, drawing->theme->dim);
}

static void label_legs(const Drawing *drawing, const double *values) {
    const Arrow arrow = arrow_named(drawing->scene, *values);
    const hp_vec2 turn = {arrow.to.x, arrow.from.y};
    if (arrow.to.x != arrow.from.x)
        sketch_label_beside(drawing, arrow.from, turn, arrow.to, drawing->theme->dim,
                            number(hp_difference_value(arrow.to.x, arrow.from.x), 7).text);
    if (arrow.to.y != arrow.from.y)
        sketch_label_beside(drawing, turn, arrow.to, arrow.from, drawing->theme->dim,
                            number(hp_difference_value(arrow.to.y, arrow.from.y), 7).text);
}

static void span(Arrow edge, hp_vec3 corners[4]) {
    const hp_vec2 far = point_step(edge.p, point_minus(edge.to, edge.from), 1);
    corners[0] = point_on_floor(edge.from);
    corners[1] = point_on_floor(edge.to);
    corners[2] = (hp_vec3){clamp_finite(far.x), clamp_finite(far.y), 0};
    corners[3] = point_on_floor(edge.p);
}

static void paint_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const Color color = theme_sign(drawing->theme, sign_of(edge));
    hp_vec3 corners[4];
    span(edge, corners);
    plot_polygon(drawing->canvas, drawing->camera, corners, 4,
                 (Paint){color_faded(color, 0.26), color_faded(color, 0.8), 1.25});
    sketch_arrow(drawing, edge.from, edge.to, 7, drawing->theme->ink);
    sketch_arrow(drawing, edge.from, edge.p, 7, drawing->theme->ink);
}

static void label_area(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    hp_vec3 corners[4];
    span(edge, corners);
    sketch_label_within(drawing, corners, 4, theme_sign(drawing->theme, sign_of(edge)),
                        cross_text(edge).text);
}

static void paint_sides(const Drawing *drawing, const double *values) {
    const Arrow edge = arrow_named(drawing->scene, *values);
    const hp_line line = {edge.from, edge.to};
    Point ends[2];
    if (point_equal(line.q, line.r) || !plot_visible_line(drawing->camera, line, ends))
        return;
    const Point left =
        camera_project_direction(drawing->camera, cutter_unit_normal(cutter_of_line(line)));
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
    const Arrow edge = arrow_named(drawing->scene, *values);
    Point ends[2];
    if (!point_equal(edge.from, edge.to) &&
        plot_visible_line(drawing->camera, (hp_line){edge.from, edge.to}, ends))
        canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 1.25, drawing->theme->dim);
}

static void draw_edge(const Drawing *drawing, Arrow edge, int sign) {
    triangle_draw_edge(drawing, point_on_floor(edge.from), point_on_floor(edge.to), sign,
                       point_on_floor(edge.p));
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
    const Shape *triangle = figure_subject(drawing->scene, SHAPE_TRIANGLE);
    const hp_location location = triangle_locate(triangle, drawing->scene->probe);
    if (location.place != HP_OUTSIDE)
        triangle_light(drawing, triangle, shared_sign(&location));
    for (int i = 0; i < 3; i++)
        draw_edge(drawing, arrow_named(drawing->scene, i), location.signs[i]);
}

static void paint_parts(const Drawing *drawing, const double *values) {
    (void)values;
    for (int i = 0; i < 3; i++) {
        const Arrow edge = arrow_named(drawing->scene, i);
        const hp_vec3 part[] = {point_on_floor(edge.from), point_on_floor(edge.to),
                                point_on_floor(edge.p)};
        const Color color = theme_sign(drawing->theme, sign_of(edge));
        plot_polygon(drawing->canvas, drawing->camera, part, 3,
                     (Paint){color_faded(color, 0.12 + 0.12 * i), color_faded(color, 0.8), 1.25});
    }
}

static void label_parts(const Drawing *drawing, const double *values) {
    (void)values;
    for (int i = 0; i < 3; i++) {
        const Arrow edge = arrow_named(drawing->scene, i);
        const hp_vec3 part[] = {point_on_floor(edge.from), point_on_floor(edge.to),
                                point_on_floor(edge.p)};
        sketch_label_within(drawing, part, 3, drawing->theme->ink, cross_text(edge).text);
    }
}

static void label_numbers(const Drawing *drawing, const double *values) {
    (void)values;
    for (size_t i = 0; i < drawing->scene->shape_count; i++)
        sketch_label_within(drawing, drawing->scene->shapes[i]->points,
                            drawing->scene->shapes[i]->count, drawing->theme->ink,
                            phrase_of("%zu", i + 1).text);
}

static void paint_owners(const Drawing *drawing, const double *values) {
    (void)values;
    const Scene *scene = drawing->scene;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        if (!scene_tests_on_floor(scene, shape) ||
            !triangle_owns(shape, scene->probe, rule_in_force(drawing->setup)))
            continue;
        const hp_location location = triangle_locate(shape, scene->probe);
        triangle_light(drawing, shape, shared_sign(&location));
    }
}

/* Far larger than life: right, and then less far down. */
static void paint_nudge(const Drawing *drawing, const double *values) {
    (void)values;
    const Point p = floor_on_screen(drawing, drawing->scene->probe), turn = {p.x + 64, p.y};
    mark_arrow(drawing->frame, p, turn, drawing->theme->ink);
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
