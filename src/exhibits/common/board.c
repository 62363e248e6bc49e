/* The Board's view, and the parts of its picture that every exhibit shares. */
#include "exhibits/common/board.h"

#include "exhibits/common/claim.h"
#include "exhibits/common/lessons.h"
#include "exhibits/common/picture.h"

static hp_line line_at(const Drawing *drawing, size_t index) {
    return half_space_nearest_line(&drawing->scene->half_spaces[index]);
}

void board_stress_line(const Drawing *drawing, size_t index) {
    Point ends[2];
    if (scene_is_line(drawing->scene, index) &&
        plot_visible_line(drawing->camera, line_at(drawing, index), ends))
        canvas_line(drawing->canvas, ends[0], ends[1], 3, drawing->theme->ink);
}

static void draw_line(const Drawing *drawing, size_t index) {
    Point ends[2];
    const bool is_edge = window_draw_edge(drawing, index);
    if (!plot_visible_line(drawing->camera, line_at(drawing, index), ends))
        return;
    if (is_edge) {
        /* The rest of its line matters to the cells, and to the cut by the first. */
        if (drawing->exhibit->uses_all_lines ? drawing->exhibit->uses_probe : index == 0)
            canvas_line(drawing->canvas, ends[0], ends[1], 1,
                        color_faded(drawing->theme->ink, 0.3));
        return;
    }
    const bool is_used = index == 0 || drawing->exhibit->uses_all_lines;
    const bool prints = drawing->theme == &THEME_PRINT; /* where grey would pass for an axis */
    const double strength = !is_used                               ? 0.3
                            : prints                               ? 1
                            : drawing->scene->half_space_count > 1 ? 0.65
                                                                   : 0.85;
    canvas_line(drawing->canvas, ends[0], ends[1], 1.25,
                color_faded(drawing->theme->ink, strength));
    mark_avoid(drawing->frame, ends[0], ends[1]);
    frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, index, 0}, ends[0], ends[1]);
}

/* N is as long as QR, so the arrow grows with it, at a smaller scale. */
static void draw_normal(const Drawing *drawing, const HalfSpace *cutter) {
    const hp_line line = half_space_nearest_line(cutter);
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, point_on_floor(line.q), point_on_floor(line.r),
                              ends) &&
        !plot_visible_line(drawing->camera, line, ends))
        return;
    const double length = point_distance(on_screen(drawing, point_on_floor(line.q)),
                                         on_screen(drawing, point_on_floor(line.r)));
    const Point from = point_step(ends[0], point_direction(ends[0], ends[1]),
                                  fmin(52, point_distance(ends[0], ends[1]) / 2));
    const Point normal =
        camera_project_direction(drawing->camera, plane_unit_normal(&cutter->plane));
    double shown = clamp(length / 7, 26, 120);
    while (shown > 30 && !box_contains(drawing->camera->box, point_step(from, normal, shown + 8)))
        shown -= 4;
    handles_draw_normal(drawing, from, point_step(from, normal, shown));
}

static const HalfSpace *own_cutter(Arena *arena, const Scene *scene, const Setup *setup) {
    (void)arena, (void)setup;
    return scene_cutter(scene);
}

/* A figure has the grid's numbers in margins, as a graph does. */
static Box arrange(const Display *display, Box picture) {
    if (!display->picture_only || display->hides_grid || fmin(picture.width, picture.height) < 100)
        return picture;
    return (Box){picture.x + 32, picture.y + 8, picture.width - 44, picture.height - 32};
}

const View BOARD = {.word = "board",
                    .label = "Board",
                    .key = '1',
                    .hint = "Points in triangles, and lines through polygons.\tKey 1.",
                    .shows = shows_any_shape,
                    .arrange = arrange,
                    .cutter = own_cutter,
                    .sketch = sketch_picture};

void board_draw_ground(const Drawing *drawing) {
    grid_draw(drawing);
    triangles_draw_resting(drawing);
    polygons_draw_side(drawing, 1);
    polygons_draw_side(drawing, -1);
}

void board_draw_lines(const Drawing *drawing) {
    for (size_t i = 0; i < drawing->scene->half_space_count; i++)
        if (scene_is_line(drawing->scene, i))
            draw_line(drawing, i);
    polygons_draw_side(drawing, 0);
}

void board_draw_handles(const Drawing *drawing, bool shows_probe) {
    handles_add_shapes(drawing);
    for (size_t i = 0; i < drawing->scene->half_space_count; i++)
        if (scene_is_line(drawing->scene, i))
            handles_draw_line_ends(drawing, i);
    /* Until there is a P, one in the middle of a polygon stands in for it. */
    const bool stands_in =
        drawing->exhibit->uses_probe && !exhibit_is_for_triangles(drawing->exhibit);
    if (stands_in || (drawing->display->probe && (shows_probe || drawing->setup->pinned)))
        probe_draw(drawing);

    const bool polygon_is_uncut =
        !exhibit_is_for_triangles(drawing->exhibit) && !drawing->exhibit->uses_lines;
    if (scene_is_line(drawing->scene, 0) && drawing->shape && !drawing->exhibit->uses_all_lines &&
        !polygon_is_uncut && !drawing->display->is_beside_text)
        draw_normal(drawing, scene_cutter(drawing->scene));
}

void board_finish(const Drawing *drawing) {
    claim_draw(drawing);
    labels_finish(drawing);
    grid_draw_numbers(drawing);
    handles_finish(drawing);
}
