/* What a page can add to its bare figure about a split: N, heights, signs, crossings and pieces. */
#include "exhibits/split/sketches.h"

#include "exhibits/common/lessons.h"
#include "exhibits/planes.h"
#include "exhibits/split/subject.h"

static hp_vec2 vertex_at(const SplitFacts *facts, size_t vertex) {
    return point_flat(facts->shape->nearest[vertex % facts->shape->count]);
}

static hp_vec2 foot_of(const SplitFacts *facts, size_t vertex) {
    return point_flat(
        plane_foot(&facts->cutter->plane, facts->shape->nearest[vertex % facts->shape->count]));
}

static Color color_of(const Drawing *drawing, const SplitFacts *facts, size_t vertex) {
    return theme_sign(drawing->theme, facts->signs[vertex % facts->shape->count]);
}

static hp_vec2 tip_of_normal(hp_line line) {
    const hp_vec2 tip = point_step(line.q, point_turned(point_minus(line.r, line.q)), 1);
    return (hp_vec2){clamp_finite(tip.x), clamp_finite(tip.y)};
}

/* At its true length, with a right angle at its foot. */
static void paint_normal(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    const Point q = floor_on_screen(drawing, line.q);
    const Point along = point_direction(q, floor_on_screen(drawing, line.r));
    const Point across = point_direction(q, floor_on_screen(drawing, tip_of_normal(line)));
    const Point angle[] = {point_step(q, along, 16),
                           point_step(point_step(q, along, 16), across, 16),
                           point_step(q, across, 16)};
    if (box_contains(drawing->camera->box, q))
        canvas_stroke(drawing->canvas, angle, 3, PATH_OPEN, 1.25, drawing->theme->dim);
    sketch_arrow(drawing, line.q, tip_of_normal(line), 0, drawing->theme->positive);
}

static void label_normal(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    const Point tip = floor_on_screen(drawing, tip_of_normal(line));
    mark_label(drawing->frame, tip, point_minus(tip, floor_on_screen(drawing, line.q)),
               drawing->theme->positive, "N");
}

static void paint_stick(const Drawing *drawing, const SplitFacts *facts, size_t vertex) {
    sketch_segment(drawing, vertex_at(facts, vertex), foot_of(facts, vertex), PATH_DASHED, 2,
                   color_of(drawing, facts, vertex));
    sketch_badge(drawing, floor_on_screen(drawing, vertex_at(facts, vertex)),
                 facts->signs[vertex % facts->shape->count]);
}

static void label_stick(const Drawing *drawing, const SplitFacts *facts, size_t vertex,
                        hp_vec2 away) {
    vertex %= facts->shape->count;
    const Phrase height = signed_text(split_height(drawing->arena, facts, vertex));
    sketch_label_beside(drawing, vertex_at(facts, vertex), foot_of(facts, vertex), away,
                        color_of(drawing, facts, vertex),
                        phrase_of("h%zu = %s", vertex, height.text).text);
}

static void paint_height(const Drawing *drawing, const double *values) {
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    paint_stick(drawing, &facts, (size_t)*values);
}

static void label_height(const Drawing *drawing, const double *values) {
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    label_stick(drawing, &facts, (size_t)*values, point_flat(shape_centre(facts.shape)));
}

static void paint_badges(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    for (size_t i = 0; i < facts.shape->count; i++)
        sketch_badge(drawing, on_screen(drawing, facts.shape->nearest[i]), facts.signs[i]);
}

static void mark_crossing(const Drawing *drawing, hp_vec3 x) {
    mark_knob(drawing->frame, on_screen(drawing, x), 7, drawing->theme->ink);
    mark_take(drawing->frame, box_around(on_screen(drawing, x), 7));
}

/* Each end of the edge makes a right triangle with the line, and the two have the same shape. */
static void paint_similar(const Drawing *drawing, const double *values) {
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    const Crossing *crossing = crossing_named(&facts, *values);
    const size_t edge = crossing->edge;
    const hp_vec3 x = vector_nearest(crossing->at);
    for (size_t end = edge; end <= edge + 1; end++) {
        const hp_vec3 corners[] = {point_on_floor(vertex_at(&facts, end)),
                                   point_on_floor(foot_of(&facts, end)), x};
        const Color color = color_of(drawing, &facts, end);
        plot_polygon(drawing->canvas, drawing->camera, corners, 3,
                     (Paint){.fill = color_faded(color, 0.26)});
        sketch_segment(drawing, vertex_at(&facts, end), point_flat(x), PATH_OPEN, 4, color);
        paint_stick(drawing, &facts, end);
    }
    mark_crossing(drawing, x);
}

static void label_similar(const Drawing *drawing, const double *values) {
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    const Crossing *crossing = crossing_named(&facts, *values);
    const size_t edge = crossing->edge;
    const hp_vec2 x = vector_nearest_xy(crossing->at);
    for (size_t end = edge; end <= edge + 1; end++) {
        label_stick(drawing, &facts, end, x);
        sketch_label_beside(drawing, vertex_at(&facts, end), x, foot_of(&facts, end),
                            color_of(drawing, &facts, end), end == edge ? "t" : "1 − t");
    }
    const Point at = floor_on_screen(drawing, x);
    mark_label(drawing->frame, at,
               point_minus(floor_on_screen(drawing, vertex_at(&facts, edge)),
                           floor_on_screen(drawing, foot_of(&facts, edge))),
               drawing->theme->ink, crossing_name(&facts, crossing).text);
}

static void paint_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    for (size_t i = 0; i < facts.crossing_count; i++)
        mark_crossing(drawing, vector_nearest(facts.crossings[i].at));
}

static void label_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const SplitFacts facts = subject_facts(drawing->arena, drawing->scene);
    const Point centre = on_screen(drawing, shape_centre(facts.shape));
    for (size_t i = 0; i < facts.crossing_count; i++) {
        const Point at = vector_on_screen(drawing, facts.crossings[i].at);
        mark_label(drawing->frame, at, point_minus(at, centre), drawing->theme->ink,
                   crossing_name(&facts, &facts.crossings[i]).text);
    }
}

/* One list of the loop, joined up in its order, even where that makes no sense. */
static void paint_piece(const Drawing *drawing, const double *values) {
    Arena *arena = drawing->arena;
    const SplitFacts facts = subject_facts(arena, drawing->scene);
    const Pieces lists =
        polygon_cut(arena, outline_of(arena, facts.shape->points, facts.shape->count),
                    &facts.cutter->plane, NULL);
    const int sign = *values < 0 ? -1 : 1;
    const Outline list = sign > 0 ? lists.positive : lists.negative;
    if (list.count >= 3)
        plot_polygon(
            drawing->canvas, drawing->camera, outline_nearest(arena, list), list.count,
            (Paint){piece_fill(drawing->theme, sign), theme_sign(drawing->theme, sign), 3});
}

/* Heights are drawn on the floor. */
static const char *lacks_floor(const Scene *figure, const char *earlier) {
    return earlier ? earlier : scene_is_spatial(figure) ? "a 2D polygon and a line" : NULL;
}

static const char *lacks_flat_vertex(const Scene *figure, const double *values) {
    return lacks_floor(figure, lacks_vertex(figure, values));
}

static const char *lacks_flat_crossed_edge(const Scene *figure, const double *values) {
    return lacks_floor(figure, lacks_crossed_edge(figure, values));
}

const Sketch SPLIT_SKETCHES[] = {
    {{.word = "normal"}, lacks_line, paint_normal, label_normal, false},
    {{"height", {VERTEX_ARGUMENT}}, lacks_flat_vertex, paint_height, label_height, false},
    {{.word = "badges"}, lacks_subject, paint_badges, NULL, false},
    {{"similar", {{.kind = ARGUMENT_EDGE}}},
     lacks_flat_crossed_edge,
     paint_similar,
     label_similar,
     false},
    {{.word = "crossings"}, lacks_subject, paint_crossings, label_crossings, false},
    {{"piece", {{.kind = ARGUMENT_SIGN}}}, lacks_subject, paint_piece, NULL, true},
    {.lacks = NULL}};
