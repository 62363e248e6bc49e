#include "exhibits/split/sketches.h"

#include "exhibits/common/sketch.h"
#include "exhibits/planes.h"
#include "exhibits/split/subject.h"

static hp_vec2 vertex_at(const Subject *subject, size_t vertex) {
    return point_flat(subject->polygon->points[vertex % subject->count]);
}

static hp_vec2 foot_of(const Subject *subject, size_t vertex) {
    return point_flat(
        plane_foot(&subject->plane, subject->polygon->points[vertex % subject->count]));
}

static Color color_of(const Drawing *drawing, const Subject *subject, size_t vertex) {
    return theme_sign(drawing->theme, subject->signs[vertex % subject->count]);
}

static hp_vec2 tip_of_normal(hp_line line) {
    const hp_vec2 tip = point_step(line.q, point_turned(point_minus(line.r, line.q)), 1);
    return (hp_vec2){clamp_finite(tip.x), clamp_finite(tip.y)};
}

/* At its true length, with a right angle at its foot. */
static void paint_normal(const Drawing *drawing, const double *values) {
    (void)values;
    const hp_line line = drawing->scene->lines[0];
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
    const hp_line line = drawing->scene->lines[0];
    const Point tip = floor_on_screen(drawing, tip_of_normal(line));
    mark_label(drawing->frame, tip, point_minus(tip, floor_on_screen(drawing, line.q)),
               drawing->theme->positive, "N");
}

static void paint_stick(const Drawing *drawing, const Subject *subject, size_t vertex) {
    sketch_segment(drawing, vertex_at(subject, vertex), foot_of(subject, vertex), PATH_DASHED, 2,
                   color_of(drawing, subject, vertex));
    sketch_badge(drawing, floor_on_screen(drawing, vertex_at(subject, vertex)),
                 subject->signs[vertex % subject->count]);
}

static void label_stick(const Drawing *drawing, const Subject *subject, size_t vertex,
                        hp_vec2 away) {
    vertex %= subject->count;
    const Phrase height =
        signed_text(cut_height(subject->cutter, subject->polygon->points[vertex]));
    sketch_label_beside(drawing, vertex_at(subject, vertex), foot_of(subject, vertex), away,
                        color_of(drawing, subject, vertex),
                        phrase_of("h%zu = %s", vertex, height.text).text);
}

static void paint_height(const Drawing *drawing, const double *values) {
    const Subject subject = subject_of(drawing->scene);
    paint_stick(drawing, &subject, (size_t)*values);
}

static void label_height(const Drawing *drawing, const double *values) {
    const Subject subject = subject_of(drawing->scene);
    label_stick(drawing, &subject, (size_t)*values, point_flat(shape_centre(subject.polygon)));
}

static void paint_badges(const Drawing *drawing, const double *values) {
    (void)values;
    const Subject subject = subject_of(drawing->scene);
    for (size_t i = 0; i < subject.count; i++)
        sketch_badge(drawing, on_screen(drawing, subject.polygon->points[i]), subject.signs[i]);
}

static void mark_crossing(const Drawing *drawing, hp_vec3 x) {
    mark_knob(drawing->frame, on_screen(drawing, x), 7, drawing->theme->ink);
    mark_take(drawing->frame, box_around(on_screen(drawing, x), 7));
}

/* Each end of the edge makes a right triangle with the line, and the two have the same shape. */
static void paint_similar(const Drawing *drawing, const double *values) {
    const Subject subject = subject_of(drawing->scene);
    const size_t edge = crossed_edge(&subject, *values);
    const hp_vec3 x = crossing_point(&subject, edge);
    for (size_t end = edge; end <= edge + 1; end++) {
        const hp_vec3 corners[] = {point_on_floor(vertex_at(&subject, end)),
                                   point_on_floor(foot_of(&subject, end)), x};
        const Color color = color_of(drawing, &subject, end);
        plot_polygon(drawing->canvas, drawing->camera, corners, 3,
                     (Paint){.fill = color_faded(color, 0.26)});
        sketch_segment(drawing, vertex_at(&subject, end), point_flat(x), PATH_OPEN, 4, color);
        paint_stick(drawing, &subject, end);
    }
    mark_crossing(drawing, x);
}

static void label_similar(const Drawing *drawing, const double *values) {
    const Subject subject = subject_of(drawing->scene);
    const size_t edge = crossed_edge(&subject, *values);
    const hp_vec2 x = point_flat(crossing_point(&subject, edge));
    for (size_t end = edge; end <= edge + 1; end++) {
        label_stick(drawing, &subject, end, x);
        sketch_label_beside(drawing, vertex_at(&subject, end), x, foot_of(&subject, end),
                            color_of(drawing, &subject, end), end == edge ? "t" : "1 − t");
    }
    const Point at = floor_on_screen(drawing, x);
    mark_label(drawing->frame, at,
               point_minus(floor_on_screen(drawing, vertex_at(&subject, edge)),
                           floor_on_screen(drawing, foot_of(&subject, edge))),
               drawing->theme->ink, phrase_of("X%zu", crossing_number(&subject, edge)).text);
}

static void paint_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const Subject subject = subject_of(drawing->scene);
    for (size_t i = 0; i < subject.count; i++)
        if (edge_is_crossed(&subject, i))
            mark_crossing(drawing, crossing_point(&subject, i));
}

static void label_crossings(const Drawing *drawing, const double *values) {
    (void)values;
    const Subject subject = subject_of(drawing->scene);
    const Point centre = on_screen(drawing, shape_centre(subject.polygon));
    for (size_t i = 0; i < subject.count; i++) {
        if (!edge_is_crossed(&subject, i))
            continue;
        const Point at = on_screen(drawing, crossing_point(&subject, i));
        mark_label(drawing->frame, at, point_minus(at, centre), drawing->theme->ink,
                   phrase_of("X%zu", crossing_number(&subject, i)).text);
    }
}

/* One list of the loop, joined up in its order, even where that makes no sense. */
static void paint_piece(const Drawing *drawing, const double *values) {
    const Subject subject = subject_of(drawing->scene);
    const Lists lists = subject_cut(&subject);
    const int side = *values < 0, sign = side ? -1 : 1;
    hp_vec3 points[HP_LIST_ROOM(MOST_ASKED_VERTICES)];
    for (size_t i = 0; i < lists.counts[side]; i++)
        points[i] = lists.points[side][i].at;
    if (lists.counts[side] >= 3)
        plot_polygon(
            drawing->canvas, drawing->camera, points, lists.counts[side],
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
