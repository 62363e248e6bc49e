#include "exhibits/clip/picture.h"

#include "base/memory.h"
#include "exhibits/clip/results.h"
#include "exhibits/common/board.h"
#include "exhibits/common/labels.h"
#include "exhibits/common/outline.h"
#include "report/corners.h"

#include <stdlib.h>

static Paint kept_paint(const Drawing *drawing) {
    return (Paint){piece_fill(drawing->theme, 1), drawing->theme->positive, 2.25};
}

/* Closed with a paint, and otherwise as a path. */
static void draw_list(const Drawing *drawing, hp_list list, const Paint *paint) {
    hp_vec3 *points = memory_new(list.count, sizeof *points);
    for (size_t i = 0; i < list.count; i++)
        points[i] = list.points[i].at;
    if (paint && list.count)
        outline_draw(drawing, points, list.count, *paint);
    else
        outline_draw_open(drawing, points, list.count, 3, drawing->theme->positive);
    free(points);
}

static void draw_step(const Drawing *drawing) {
    const ClipResults *results = clip_results(drawing);
    const hp_trace_step *step = &results->trace.step;
    const Paint kept = kept_paint(drawing),
                waiting = {color_faded(drawing->theme->shape, 0.3), drawing->theme->dim, 2};
    draw_list(drawing, results->in, step->kind == HP_CLIP_SWAP ? &kept : &waiting);
    board_stress_line(drawing, step->lap);
    if (clip_is_at_edge(step))
        plot_segment(drawing->canvas, drawing->camera, step->a.at, step->b.at, PATH_OPEN, 11,
                     color_faded(drawing->theme->ink, 0.2));
    draw_list(drawing, results->out, step->kind == HP_CLIP_CLOSE ? &kept : NULL);
}

/* As the current line has found it so far. */
static int sign_at(const Drawing *drawing, size_t index) {
    const ClipResults *results = clip_results(drawing);
    const hp_trace_step *step = &results->trace.step;
    size_t known = step->kind == HP_CLIP_CLOSE ? SIZE_MAX : 0;
    if (clip_is_at_edge(step))
        known = step->number +
                (step->kind >= HP_CLIP_SIDE_B ? 2 : step->number || step->kind == HP_CLIP_SIDE_A);
    return index < known ? hp_corner_side(&results->figure, corner_of(results->in.points[index]),
                                          &results->figure.lines[step->lap])
                         : SIGN_UNKNOWN;
}

static void mark_corner(const Drawing *drawing, hp_vec3 point, hp_corner corner, int sign) {
    const Point at = on_screen(drawing, point);
    const Phrase name = clip_name(clip_results(drawing), corner);
    if (sign == SIGN_UNKNOWN)
        canvas_disc(drawing->canvas, at, 4.5, drawing->theme->ink);
    else
        mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, sign == SIGN_UNKNOWN ? 5 : 9));
    /* The vertices are labelled with the polygon. */
    if (*name.text != 'X')
        return;
    const Point towards = point_minus(at, on_screen(drawing, shape_centre(drawing->shape)));
    if (drawing->display->shows_coordinates)
        callout_add(drawing->frame, at, towards, name.text,
                    corner_text(&clip_results(drawing)->figure, corner, NULL).text);
    else
        mark_label(drawing->frame, at, towards, drawing->theme->ink, name.text);
}

static void mark_step(const Drawing *drawing) {
    const ClipResults *results = clip_results(drawing);
    const size_t newest = results->figure.count + results->trace.step.lap;
    for (size_t i = 0; i < results->in.count; i++)
        mark_corner(drawing, results->in.points[i].at, corner_of(results->in.points[i]),
                    sign_at(drawing, i));
    for (const hp_point *x = results->out.points; x < results->out.points + results->out.count; x++)
        if ((x->from == newest || x->to == newest) &&
            mark_is_free(drawing->frame, box_around(on_screen(drawing, x->at), 1)))
            mark_corner(drawing, x->at, corner_of(*x), SIGN_UNKNOWN);
}

void clip_picture(const Drawing *drawing) {
    const ClipResults *results = clip_results(drawing);
    const Clipped *clipped = &results->clipped;
    const bool is_under_way = drawing->steps.is_stepping && !drawing->steps.is_complete;
    const bool shows_answer = drawing->steps.is_complete && results->flat.is_usable &&
                              drawing->scene->line_count && clipped->count;
    const bool has_marks = drawing->shape->count <= MOST_BADGES;
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape, resting_paint(drawing));
    board_draw_lines(drawing);
    if (shows_answer)
        outline_draw(drawing, clipped->points, clipped->count, kept_paint(drawing));
    if (is_under_way)
        draw_step(drawing);
    flat_label_vertices(drawing);
    for (size_t i = 0; shows_answer && has_marks && i < clipped->count; i++)
        mark_corner(drawing, clipped->points[i], clipped->corners[i], SIGN_UNKNOWN);
    if (is_under_way && has_marks)
        mark_step(drawing);
    board_draw_handles(drawing, triangles_draw_lit(drawing, false));
    board_finish(drawing);
}
