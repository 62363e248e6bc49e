/* Declares the handles of shapes and lines, and highlights the one that is in use. */
#include "exhibits/common/handles.h"

#include "exhibits/common/labels.h"
#include "number/print.h"

/* Of the vertices that a long polygon has on one pixel, only the first can be told apart. */
static void add_shape(const Drawing *drawing, size_t index) {
    const Shape *shape = drawing->scene->shapes[index];
    const Box near = box_grown(drawing->camera->box, 20);
    const Handle selected = drawing->display->selected;
    const bool is_long = shape->count > MOST_DOTS;
    size_t last[2] = {0, 1}; /* two, for a zigzag */
    for (size_t i = 0; i < shape->count; i++) {
        const Handle handle = {HANDLE_CORNER, index, i};
        const bool may_skip = is_long && i > 1 && !handle_equal(handle, selected);
        if (may_skip &&
            camera_merges(drawing->camera, shape->nearest[last[i % 2]], shape->nearest[i], 1))
            continue;
        last[i % 2] = i;
        const Point at = on_screen(drawing, shape->nearest[i]);
        if (!may_skip || box_contains(near, at))
            frame_add_handle(drawing->frame, handle, at);
    }
}

static void draw_grip(const Drawing *drawing) {
    if (!drawing->shape || scene_is_guided(drawing->scene))
        return;
    const Point at = on_screen(drawing, shape_centre(drawing->shape));
    /* Whoever reaches for P or the plane must not move the shape. */
    const HandleKind rival = frame_handle_at(drawing->frame, at).kind;
    if (rival != HANDLE_NONE && rival != HANDLE_LINE && rival != HANDLE_CORNER &&
        drawing->display->selected.kind != HANDLE_GRIP)
        return;
    frame_add_handle(drawing->frame, (Handle){HANDLE_GRIP, drawing->index, 0}, at);
    /* It is a control and not part of the figure, so it shows only when someone may want it. */
    if (point_distance(drawing->display->pointer, at) > 160 &&
        drawing->display->selected.kind != HANDLE_GRIP)
        return;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column += 2)
            canvas_disc(drawing->canvas, (Point){at.x + column * 2.5, at.y + row * 5}, 1.4,
                        color_faded(drawing->theme->ink, 0.6));
}

void handles_add_shapes(const Drawing *drawing) {
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count; i++)
        if (shown.indices[i] != drawing->index)
            add_shape(drawing, shown.indices[i]);
    /* Last, so that of two corners in one place the focused shape's is dragged. */
    if (drawing->shape)
        add_shape(drawing, drawing->index);
}

static void mark_sides(const Drawing *drawing, Point at, Point right) {
    for (int sign = -1; sign <= 1; sign += 2) {
        const Point badge = point_step(at, right, -22 * sign);
        if (mark_is_free(drawing->frame, box_around(badge, 5))) {
            mark_badge(drawing->frame, badge, 7, sign);
            mark_take(drawing->frame, box_around(badge, 7));
        }
    }
}

/* One of several lines has a number at Q and its signs at R, in place of their names and N. */
void handles_draw_line_ends(const Drawing *drawing, size_t index) {
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    const Color ink = drawing->theme->ink;
    const bool is_numbered = index > 0 || drawing->exhibit->uses_all_lines;
    const double radius = is_numbered ? 7 : 9;
    const Point ends[] = {vector_on_screen(drawing, line->q), vector_on_screen(drawing, line->r)};
    for (int i = 0; i < 2; i++) {
        /* Round a vertex that it has snapped to, it leaves the vertex's sign in view. */
        if (mark_is_free(drawing->frame, box_around(ends[i], 1)))
            mark_knob(drawing->frame, ends[i], radius, ink);
        else
            mark_ring(drawing->frame, ends[i], radius + 4, 2, ink);
        mark_take(drawing->frame, box_around(ends[i], radius));
        frame_add_handle(drawing->frame, (Handle){i ? HANDLE_R : HANDLE_Q, index, 0}, ends[i]);
    }
    const Point right = camera_project_direction(drawing->camera,
                                                 space_scaled(plane_unit_normal(&line->plane), -1));
    if (is_numbered || scene_line_count(drawing->scene) > 1)
        mark_label(drawing->frame, ends[0], point_minus((Point){0, 0}, right), ink,
                   phrase_of("L%zu", index + 1).text);
    if (drawing->exhibit->uses_all_lines)
        mark_sides(drawing, ends[1], right);
    for (int i = 0; i < 2 && (!is_numbered || drawing->display->shows_coordinates); i++)
        label_point(drawing, i ? line->r : line->q, right, is_numbered ? "" : i ? "R" : "Q");
}

void handles_draw_normal(const Drawing *drawing, Point from, Point tip) {
    const Color color = drawing->setup->hidden ? drawing->theme->ink : drawing->theme->positive;
    if (drawing->flips_normal)
        tip = point_between(from, tip, -1);
    if (point_distance(from, tip) > 12)
        mark_arrow(drawing->frame, from, tip, color);
    mark_label(drawing->frame, tip, point_minus(tip, from), color, "N");
}

static void draw_coordinates(const Drawing *drawing, Handle handle, Point at) {
    Phrase text;
    if (handle.kind == HANDLE_CORNER) {
        const Shape *shape = drawing->scene->shapes[handle.index];
        text = vector_text(shape->points[handle.vertex], shape->written.has_z, PRINT_PLAIN, NULL);
    } else if (handle.kind == HANDLE_Q || handle.kind == HANDLE_R) {
        const HalfSpace *line = &drawing->scene->half_spaces[handle.index];
        text = vector_text(handle.kind == HANDLE_Q ? line->q : line->r, false, PRINT_PLAIN, NULL);
    } else {
        return;
    }
    const TextStyle style = {FONT_MONO, 13, drawing->theme->ink};
    const double width = canvas_text_width(drawing->canvas, style, text.text) + 12;
    const Box clip = drawing->canvas->clip;
    const Box box = {clamp(at.x - width / 2, clip.x + 2, box_right(clip) - width - 2),
                     at.y - 62 < clip.y ? at.y + 40 : at.y - 60, width, 22};
    if (!box_encloses(clip, box))
        return;
    canvas_box(drawing->canvas, box, 5, drawing->theme->card);
    canvas_text(drawing->canvas, box_centre(box), ALIGN_CENTRE, style, text.text);
}

static void highlight(const Drawing *drawing, Handle handle, bool selected) {
    const PlacedHandle *placed = frame_find_handle(drawing->frame, handle);
    if (!placed)
        return;
    const Color ink = drawing->theme->ink;
    if (!point_equal(placed->a, placed->b))
        canvas_line(drawing->canvas, placed->a, placed->b, 9, color_faded(ink, 0.14));
    else if (selected)
        mark_ring(drawing->frame, placed->a, 16, 1.5, color_faded(ink, 0.7));
    else
        canvas_disc(drawing->canvas, placed->a, 16, color_faded(ink, 0.16));
    if (selected && (drawing->display->dragging || drawing->display->nudging))
        draw_coordinates(drawing, handle, placed->a);
}

void handles_finish(const Drawing *drawing) {
    draw_grip(drawing);
    handles_highlight(drawing);
}

void handles_highlight(const Drawing *drawing) {
    highlight(drawing, drawing->display->hot, false);
    highlight(drawing, drawing->display->selected, true);
}
