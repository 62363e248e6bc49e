/* Polygons and their pieces, from above or in 3D, and the walk round the one in focus. */
#include "views/picture.h"
#include "views/planes.h"

#include <stdio.h>

/* Past these, marks for every vertex would hide the polygon. */
enum { MOST_BADGES = 24, MOST_DOTS = 200 };

static void draw_piece(const View *view, const PolygonAnswer *answer, int side, bool marked) {
    const hp_vec3 *points = side > 0 ? answer->positive : answer->negative;
    const size_t count = side > 0 ? answer->split.positive_count : answer->split.negative_count;
    const Color color = theme_sign(view->theme, side);
    /* Among hundreds of pieces a thin outline is clearer, and far quicker. */
    const double width = view->scene->shape_count > 100 ? 1.25 : 2.25;
    plot_polygon(view->canvas, view->camera, points, count,
                 (Paint){color_faded(color, 0.27), color, width});
    if (!marked || count < 3 || count > MOST_DOTS)
        return;
    Point centre = {0, 0};
    for (size_t i = 0; i < count; i++)
        centre = point_step(centre, on_screen(view, points[i]), 1 / (double)count);
    for (size_t i = 0; i < count; i++)
        if (segment_distance(on_screen(view, points[i]), on_screen(view, points[(i + 1) % count]),
                             centre) < 11)
            return;
    mark_sign(view->frame, centre, 7, side, color);
    mark_take(view->frame, box_around(centre, 8));
}

static void draw_whole(const View *view, const Shape *shape, Paint paint) {
    plot_polygon(view->canvas, view->camera, shape->points, shape->count, paint);
}

static void draw_invalid(const View *view, const Shape *shape, hp_check check) {
    /* Filling a tangle of thousands of edges takes seconds, and shows nothing. */
    const Color fill = color_faded(resting_paint(view).fill, shape->count <= MOST_DOTS);
    draw_whole(view, shape, (Paint){fill, view->theme->dim, 1.25});
    if (check.defect < HP_DEFECT_REFLEX_CORNER)
        return;
    const Point at = on_screen(view, shape->points[check.vertex]);
    canvas_disc(view->canvas, at, 10, view->theme->ink);
    canvas_box(view->canvas, (Box){at.x - 1.2, at.y - 6, 2.4, 7.5}, 1.2, view->theme->background);
    canvas_disc(view->canvas, (Point){at.x, at.y + 4.6}, 1.5, view->theme->background);
}

static void draw_intersection(const View *view, const Shape *shape, const hp_split *split) {
    const Color ink = view->theme->ink;
    if (split->configuration == HP_COINCIDENT_WITH_PLANE)
        draw_whole(view, shape, (Paint){color_faded(ink, 0.22), ink, 3});
    else if (split->intersection_count == 2)
        plot_segment(view->canvas, view->camera, split->intersection[0], split->intersection[1],
                     PATH_OPEN, 3, ink);
    else if (split->intersection_count == 1)
        canvas_disc(view->canvas, on_screen(view, split->intersection[0]), 5, ink);
}

static void draw_answer(const View *view, const Shape *shape, const PolygonAnswer *answer,
                        int side) {
    if (side == 0 && answer->check.defect != HP_DEFECT_NONE)
        draw_invalid(view, shape, answer->check);
    else if (side == 0 && view->study->cutter.kind == CUTTER_NONE)
        draw_whole(view, shape, resting_paint(view));
    else if (side == 0)
        draw_intersection(view, shape, &answer->split);
    else
        draw_piece(view, answer, side, shape != view->study->shape || shape->count > MOST_BADGES);
}

static void draw_walk(const View *view) {
    const Shape *shape = view->study->shape;
    const PolygonStudy *polygon = &view->study->polygon;
    const Color color = theme_sign(view->theme, polygon->run_sign);
    if (!polygon->ends[1])
        for (size_t i = polygon->run_first; i + 1 < polygon->run_first + polygon->run_length; i++)
            plot_segment(view->canvas, view->camera, shape->points[i % shape->count],
                         shape->points[(i + 1) % shape->count], PATH_OPEN,
                         shape->count > MOST_DOTS ? 1.5 : 4, color);
    if (polygon->ends[0] && !polygon->ends[1])
        plot_segment(view->canvas, view->camera, shape->points[polygon->run_first],
                     polygon->ends[0]->point, PATH_OPEN, 4, color);

    const hp_step *step = view->study->current;
    Point ends[2];
    if (step && step->kind >= HP_STEP_WALK_BACK && step->kind <= HP_STEP_CUT &&
        plot_visible_segment(view->camera, shape->points[step->from], shape->points[step->to],
                             ends)) {
        const bool joins = step->kind == HP_STEP_WALK_BACK || step->kind == HP_STEP_WALK_ON;
        if (!joins)
            canvas_stroke(view->canvas, ends, 2, PATH_DASHED, 2.5, view->theme->ink);
        mark_arrow_head(view->frame, point_between(ends[0], ends[1], 0.56),
                        point_direction(ends[0], ends[1]), joins ? color : view->theme->ink);
    }
}

static void draw_unfinished(const View *view, int side) {
    const PolygonStudy *polygon = &view->study->polygon;
    if (side == 0) {
        draw_whole(view, view->study->shape,
                   (Paint){resting_paint(view).fill, view->theme->shape, 2});
        draw_walk(view);
    } else if (side == polygon->run_sign && polygon->ends[1]) {
        draw_piece(view, polygon->answer, side, false);
    }
}

void polygons_draw_side(const View *view, int side) {
    const Study *study = view->study;
    PolygonAnswer answer = {0};
    for (size_t i = 0; i < view->scene->shape_count; i++) {
        const Shape *shape = view->scene->shapes[i];
        if (shape->kind != SHAPE_POLYGON || i == study->index)
            continue;
        if (view->state->setup.hidden) {
            if (side == 0)
                draw_whole(view, shape, resting_paint(view));
            continue;
        }
        polygon_answer(&answer, shape, study->cutter);
        draw_answer(view, shape, &answer, side);
    }
    polygon_answer_free(&answer);
    if (study->subject == SUBJECT_POLYGON && study->complete)
        draw_answer(view, study->shape, study->polygon.answer, side);
    else if (study->subject == SUBJECT_POLYGON)
        draw_unfinished(view, side);
}

/* From a vertex straight to the plane: its height divided by the length of N. */
static void draw_stick(const View *view, size_t vertex, bool current) {
    const Study *study = view->study;
    const hp_plane plane = cutter_plane(study->cutter);
    const hp_vec3 from = study->shape->points[vertex];
    const hp_vec3 foot = plane_foot(&plane, from);
    const Color color = theme_sign(view->theme, study_vertex_sign(study, vertex));
    const bool solid = current || view->camera->orbits;
    plot_segment(view->canvas, view->camera, from, foot, solid ? PATH_OPEN : PATH_DASHED,
                 current ? 3
                 : solid ? 1.5
                         : 1,
                 color_faded(color, current ? 1 : 0.8));
    if (view->camera->orbits)
        canvas_disc(view->canvas, on_screen(view, foot), 2.5, color);
}

static void draw_vertex(const View *view, size_t vertex, bool current) {
    const Study *study = view->study;
    const hp_check check = study->polygon.answer->check;
    const Point at = on_screen(view, study->shape->points[vertex]);
    const int sign = study_vertex_sign(study, vertex);
    if (current)
        canvas_disc(view->canvas, at, 18, color_faded(sign_color(view->frame, sign), 0.3));
    if (!current && study->shape->count > MOST_BADGES) {
        canvas_disc(view->canvas, at, 3, sign_color(view->frame, sign));
        return;
    }
    if (!study->complete || check.defect < HP_DEFECT_REFLEX_CORNER || check.vertex != vertex)
        mark_badge(view->frame, at, 10, sign);
    mark_take(view->frame, box_around(at, 9));
}

void polygon_draw_marks(const View *view, int side) {
    const Study *study = view->study;
    if (study->subject != SUBJECT_POLYGON)
        return;
    const size_t count = study->shape->count, current = study_current_vertex(study);
    const bool shows_plane = view->camera->orbits || study->cutter.kind == CUTTER_LINE;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < count; i++) {
            const int sign = study_vertex_sign(study, i);
            if (sign % SIGN_UNKNOWN != side || (count > MOST_DOTS && i != current))
                continue;
            if (pass == 1)
                draw_vertex(view, i, i == current);
            else if (side && shows_plane && (count <= MOST_BADGES || i == current))
                draw_stick(view, i, i == current && study->current->kind <= HP_STEP_HIGHEST);
        }
    for (int i = 0; i < 2 && side == 0; i++) {
        const hp_step *end = study->polygon.ends[i];
        if (!end || end->kind != HP_STEP_CUT)
            continue;
        if (end == study->current)
            canvas_disc(view->canvas, on_screen(view, end->point), 16,
                        color_faded(view->theme->ink, 0.25));
        canvas_disc(view->canvas, on_screen(view, end->point), 5.5, view->theme->ink);
        mark_take(view->frame, box_around(on_screen(view, end->point), 6));
    }
}

static void label(const View *view, Point at, Point towards, char letter, size_t number) {
    char name[24];
    snprintf(name, sizeof name, "%c%zu", letter, number);
    mark_label(view->frame, at, towards, view->theme->ink, name);
}

void polygon_draw_labels(const View *view) {
    const Study *study = view->study;
    if (study->subject != SUBJECT_POLYGON)
        return;
    const Point centre = on_screen(view, shape_centre(study->shape));
    const size_t count = study->shape->count, current = study_current_vertex(study);
    for (size_t i = 0; i < count && count <= MOST_BADGES; i++)
        mark_avoid(view->frame, on_screen(view, study->shape->points[i]),
                   on_screen(view, study->shape->points[(i + 1) % count]));
    for (size_t i = 0; i < count; i++)
        if (count <= MOST_BADGES || i == current) {
            const Point at = on_screen(view, study->shape->points[i]);
            label(view, at, point_minus(at, centre), 'V', i);
        }
    for (size_t i = 0; i < 2; i++) {
        const hp_step *end = study->polygon.ends[i];
        if (!end || end->kind != HP_STEP_CUT)
            continue;
        /* Outside the polygon, and off the line towards the farther end of the cut edge. */
        const hp_vec3 *both = study->polygon.answer->split.intersection;
        const Point at = on_screen(view, end->point);
        const Point a = on_screen(view, study->shape->points[end->from]);
        const Point b = on_screen(view, study->shape->points[end->to]);
        const Point middle = point_between(on_screen(view, both[0]), on_screen(view, both[1]), 0.5);
        const Point along =
            point_direction(at, point_distance(at, a) > point_distance(at, b) ? a : b);
        label(view, at, point_step(point_direction(middle, at), along, 1), 'X', i);
    }
}
