/* Draws what the lines leave, or while stepping the two lists and the current line's signs. */
#include "exhibits/clip/picture.h"

#include "exhibits/clip/results.h"
#include "exhibits/common/board.h"
#include "exhibits/common/picture.h"
#include "number/print.h"

static Paint kept_paint(const Drawing *drawing) {
    return (Paint){piece_fill(drawing->theme, 1), drawing->theme->positive, 2.25};
}

/* Closed with a paint, and otherwise as a path. */
static void draw_list(const Drawing *drawing, Outline list, const Paint *paint) {
    const hp_vec3 *points = outline_nearest(drawing->arena, list);
    if (paint && list.count)
        outline_draw(drawing, points, list.count, *paint);
    else
        outline_draw_open(drawing, points, list.count, 3, drawing->theme->positive);
}

static void draw_step(const Drawing *drawing) {
    const ClipResults *results = clip_results(drawing);
    const Step *step = &results->trace.step;
    const Paint kept = kept_paint(drawing),
                waiting = {color_faded(drawing->theme->shape, 0.3), drawing->theme->dim, 2};
    draw_list(drawing, results->in, step->kind == CLIP_SWAP ? &kept : &waiting);
    board_stress_line(drawing, results->line);
    if (clip_is_at_edge(step))
        plot_segment(drawing->canvas, drawing->camera, vector_nearest(results->a.at),
                     vector_nearest(results->b.at), PATH_OPEN, 11,
                     color_faded(drawing->theme->ink, 0.2));
    draw_list(drawing, results->out, step->kind == CLIP_AREA ? &kept : NULL);
}

/* As the current line has found it so far. */
static int sign_at(const Drawing *drawing, size_t index) {
    const ClipResults *results = clip_results(drawing);
    const Step *step = &results->trace.step;
    size_t known = step->kind == CLIP_AREA ? SIZE_MAX : 0;
    if (clip_is_at_edge(step))
        known = results->edge +
                (step->kind >= CLIP_SIDE_B ? 2 : results->edge || step->kind == CLIP_SIDE_A);
    return index < known
               ? plane_side(&results->facts.planes[results->line], results->in.points[index].at)
               : SIGN_UNKNOWN;
}

static void mark_corner(const Drawing *drawing, Corner corner, int sign) {
    const Point at = vector_on_screen(drawing, corner.at);
    const Phrase name = clip_name(&clip_results(drawing)->facts, corner);
    if (sign == SIGN_UNKNOWN)
        canvas_disc(drawing->canvas, at, 4.5, drawing->theme->ink);
    else
        mark_badge(drawing->frame, at, 10, sign);
    mark_take(drawing->frame, box_around(at, sign == SIGN_UNKNOWN ? 5 : 9));
    /* The vertices are labelled with the polygon. */
    if (corner.vertex != NO_VERTEX)
        return;
    const Point towards = point_minus(at, on_screen(drawing, shape_centre(drawing->shape)));
    if (drawing->display->shows_coordinates)
        callout_add(drawing->frame, at, towards, name.text,
                    vector_text(corner.at, false, PRINT_PLAIN, NULL).text);
    else
        mark_label(drawing->frame, at, towards, drawing->theme->ink, name.text);
}

static void mark_step(const Drawing *drawing) {
    const ClipResults *results = clip_results(drawing);
    for (size_t i = 0; i < results->in.count; i++)
        mark_corner(drawing, results->in.points[i], sign_at(drawing, i));
    /* What `out` has from `in` has just been marked, which leaves the new crossings. */
    for (size_t i = 0; i < results->out.count; i++) {
        const Corner corner = results->out.points[i];
        const Point at = vector_on_screen(drawing, corner.at);
        if (corner.vertex == NO_VERTEX && mark_is_free(drawing->frame, box_around(at, 1)))
            mark_corner(drawing, corner, SIGN_UNKNOWN);
    }
}

void clip_picture(const Drawing *drawing) {
    const Outline clipped = clip_results(drawing)->facts.clipped;
    const bool is_under_way = drawing->steps.is_stepping && !drawing->steps.is_complete;
    const bool shows_answer = drawing->steps.is_complete && clipped.count;
    const bool has_marks = drawing->shape->count <= MOST_BADGES;
    board_draw_ground(drawing);
    shape_draw(drawing, drawing->shape, resting_paint(drawing));
    board_draw_lines(drawing);
    if (shows_answer)
        outline_draw(drawing, outline_nearest(drawing->arena, clipped), clipped.count,
                     kept_paint(drawing));
    if (is_under_way)
        draw_step(drawing);
    flat_label_vertices(drawing);
    for (size_t i = 0; shows_answer && has_marks && i < clipped.count; i++)
        mark_corner(drawing, clipped.points[i], SIGN_UNKNOWN);
    if (is_under_way && has_marks)
        mark_step(drawing);
    board_draw_handles(drawing, triangles_draw_lit(drawing, false));
    board_finish(drawing);
}
