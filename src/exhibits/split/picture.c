#include "exhibits/split/picture.h"

#include "exhibits/common/board.h"
#include "exhibits/planes.h"
#include "exhibits/split/results.h"

#include <stdio.h>

static void draw_walk(const Drawing *drawing) {
    const Shape *shape = drawing->shape;
    const SplitResults *polygon = split_results(drawing);
    const Color color = theme_sign(drawing->theme, polygon->run_sign);
    if (!polygon->ends[1])
        for (size_t i = polygon->run_first; i + 1 < polygon->run_first + polygon->run_length; i++)
            plot_segment(drawing->canvas, drawing->camera, shape->points[i % shape->count],
                         shape->points[(i + 1) % shape->count], PATH_OPEN,
                         shape->count > MOST_DOTS ? 1.5 : 4, color);
    if (polygon->ends[0] && !polygon->ends[1])
        plot_segment(drawing->canvas, drawing->camera, shape->points[polygon->run_first],
                     polygon->ends[0]->point, PATH_OPEN, 4, color);

    const hp_step *step = split_results(drawing)->current;
    Point ends[2];
    if (step && step->kind >= HP_STEP_WALK_BACK && step->kind <= HP_STEP_CUT &&
        plot_visible_segment(drawing->camera, shape->points[step->from], shape->points[step->to],
                             ends)) {
        const bool joins = step->kind == HP_STEP_WALK_BACK || step->kind == HP_STEP_WALK_ON;
        if (!joins)
            canvas_stroke(drawing->canvas, ends, 2, PATH_DASHED, 2.5, drawing->theme->ink);
        mark_arrow_head(drawing->frame, point_between(ends[0], ends[1], 0.56),
                        point_direction(ends[0], ends[1]), joins ? color : drawing->theme->ink);
    }
}

static void draw_unfinished(const Drawing *drawing, int side) {
    const SplitResults *polygon = split_results(drawing);
    if (side == 0) {
        shape_draw(drawing, drawing->shape,
                   (Paint){resting_paint(drawing).fill, drawing->theme->shape, 2});
        draw_walk(drawing);
    } else if (side == polygon->run_sign && polygon->ends[1]) {
        polygon_draw_side(drawing, drawing->shape, &polygon->answer, side);
    }
}

/* From a vertex straight to the plane: its height divided by the length of N. */
static void draw_stick(const Drawing *drawing, size_t vertex, bool current) {
    const SplitResults *results = split_results(drawing);
    const hp_plane plane = cutter_plane(drawing->cutter);
    const hp_vec3 from = drawing->shape->points[vertex];
    const hp_vec3 foot = plane_foot(&plane, from);
    const Color color = theme_sign(drawing->theme, vertex_sign(results, vertex));
    const bool solid = current || drawing->camera->orbits;
    plot_segment(drawing->canvas, drawing->camera, from, foot, solid ? PATH_OPEN : PATH_DASHED,
                 current ? 3
                 : solid ? 1.5
                         : 1,
                 color_faded(color, current ? 1 : 0.8));
    if (drawing->camera->orbits)
        canvas_disc(drawing->canvas, on_screen(drawing, foot), 2.5, color);
}

static void draw_vertex(const Drawing *drawing, size_t vertex, bool current) {
    const SplitResults *results = split_results(drawing);
    const hp_check check = results->answer.check;
    const Point at = on_screen(drawing, drawing->shape->points[vertex]);
    const int sign = vertex_sign(results, vertex);
    if (current)
        canvas_disc(drawing->canvas, at, 18, color_faded(sign_color(drawing->frame, sign), 0.3));
    if (!current && drawing->shape->count > MOST_BADGES) {
        canvas_disc(drawing->canvas, at, 3, sign_color(drawing->frame, sign));
        return;
    }
    if (!drawing->steps.is_complete || check.defect < HP_DEFECT_REFLEX_CORNER ||
        check.vertex != vertex)
        mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, 9));
}

void split_draw_marks(const Drawing *drawing, int side) {
    const SplitResults *results = split_results(drawing);
    const size_t count = drawing->shape->count, current = current_vertex(results);
    const bool shows_plane = drawing->camera->orbits || drawing->cutter.kind == CUTTER_LINE;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < count; i++) {
            const int sign = vertex_sign(results, i);
            if (sign % SIGN_UNKNOWN != side || (count > MOST_DOTS && i != current))
                continue;
            if (pass == 1)
                draw_vertex(drawing, i, i == current);
            else if (side && shows_plane && (count <= MOST_BADGES || i == current))
                draw_stick(drawing, i, i == current && results->current->kind <= HP_STEP_HIGHEST);
        }
    for (int i = 0; i < 2 && side == 0; i++) {
        const hp_step *end = results->ends[i];
        if (!end || end->kind != HP_STEP_CUT)
            continue;
        if (end == results->current)
            canvas_disc(drawing->canvas, on_screen(drawing, end->point), 16,
                        color_faded(drawing->theme->ink, 0.25));
        canvas_disc(drawing->canvas, on_screen(drawing, end->point), 5.5, drawing->theme->ink);
        mark_take(drawing->frame, box_around(on_screen(drawing, end->point), 6));
    }
}

static void label(const Drawing *drawing, Point at, Point towards, char letter, size_t number) {
    char name[24];
    snprintf(name, sizeof name, "%c%zu", letter, number);
    mark_label(drawing->frame, at, towards, drawing->theme->ink, name);
}

void split_draw_labels(const Drawing *drawing) {
    const SplitResults *results = split_results(drawing);
    const Point centre = on_screen(drawing, shape_centre(drawing->shape));
    const size_t count = drawing->shape->count, current = current_vertex(results);
    for (size_t i = 0; i < count && count <= MOST_BADGES; i++)
        mark_avoid(drawing->frame, on_screen(drawing, drawing->shape->points[i]),
                   on_screen(drawing, drawing->shape->points[(i + 1) % count]));
    for (size_t i = 0; i < count; i++)
        if (count <= MOST_BADGES || i == current) {
            const Point at = on_screen(drawing, drawing->shape->points[i]);
            label(drawing, at, point_minus(at, centre), 'V', i);
        }
    for (size_t i = 0; i < 2; i++) {
        const hp_step *end = results->ends[i];
        if (!end || end->kind != HP_STEP_CUT)
            continue;
        /* Outside the polygon, and off the line towards the farther end of the cut edge. */
        const hp_vec3 *both = results->answer.split.intersection;
        const Point at = on_screen(drawing, end->point);
        const Point a = on_screen(drawing, drawing->shape->points[end->from]);
        const Point b = on_screen(drawing, drawing->shape->points[end->to]);
        const Point middle =
            point_between(on_screen(drawing, both[0]), on_screen(drawing, both[1]), 0.5);
        const Point along =
            point_direction(at, point_distance(at, a) > point_distance(at, b) ? a : b);
        label(drawing, at, point_step(point_direction(middle, at), along, 1), 'X', i);
    }
}

void split_draw_side(const Drawing *drawing, int side) {
    if (drawing->steps.is_complete)
        polygon_draw_side(drawing, drawing->shape, &split_results(drawing)->answer, side);
    else
        draw_unfinished(drawing, side);
}

void split_picture(const Drawing *drawing) {
    board_draw_ground(drawing);
    split_draw_side(drawing, 1);
    split_draw_side(drawing, -1);
    board_draw_lines(drawing);
    split_draw_side(drawing, 0);
    const bool lights = triangles_draw_lit(drawing, NULL);
    for (int side = -1; side <= 1; side++)
        split_draw_marks(drawing, side);
    board_draw_handles(drawing, lights);
    split_draw_labels(drawing);
    board_finish(drawing);
}
