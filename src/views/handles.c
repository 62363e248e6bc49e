/* What can be dragged, and how the one under the pointer or selected is shown. */
#include "report/numbers.h"
#include "views/picture.h"

static void add_shape(const View *view, size_t index) {
    const Shape *shape = view->scene->shapes[index];
    for (size_t i = 0; i < shape->count; i++)
        frame_add_handle(view->frame, (Handle){HANDLE_CORNER, index, i},
                         on_screen(view, shape->points[i]));
}

static void draw_grip(const View *view) {
    if (!view->study->shape)
        return;
    const Point at = on_screen(view, shape_centre(view->study->shape));
    /* Whoever reaches for P or the plane must not move the shape. */
    const HandleKind rival = frame_handle_at(view->frame, at).kind;
    if (rival != HANDLE_NONE && rival != HANDLE_LINE && rival != HANDLE_CORNER &&
        view->state->selected.kind != HANDLE_GRIP)
        return;
    frame_add_handle(view->frame, (Handle){HANDLE_GRIP, view->study->index, 0}, at);
    /* It is a control and not part of the figure, so it shows only when someone may want it. */
    if (point_distance(view->state->pointer, at) > 160 && view->state->selected.kind != HANDLE_GRIP)
        return;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column += 2)
            canvas_disc(view->canvas, (Point){at.x + column * 2.5, at.y + row * 5}, 1.4,
                        color_faded(view->theme->ink, 0.6));
}

void handles_add_shapes(const View *view) {
    const Study *study = view->study;
    for (size_t i = 0; i < view->scene->shape_count; i++)
        if (i != study->index && view_shows(view->state->setup.view, view->scene->shapes[i]))
            add_shape(view, i);
    /* Last, so that of two corners in one place the focused shape's is dragged. */
    if (study->shape)
        add_shape(view, study->index);
}

void handles_draw_line_ends(const View *view) {
    const hp_line line = view->scene->lines[0];
    const Point ends[] = {on_screen(view, point_on_floor(line.q)),
                          on_screen(view, point_on_floor(line.r))};
    for (int i = 0; i < 2; i++) {
        /* Round a vertex that it has snapped to, it leaves the vertex's sign in view. */
        if (mark_is_free(view->frame, box_around(ends[i], 1)))
            mark_knob(view->frame, ends[i], 9, view->theme->ink);
        else
            mark_ring(view->frame, ends[i], 13, 2, view->theme->ink);
        mark_take(view->frame, box_around(ends[i], 9));
        frame_add_handle(view->frame, (Handle){i ? HANDLE_R : HANDLE_Q, 0, 0}, ends[i]);
    }
    const Point right = camera_project_direction(
        view->camera, space_scaled(cutter_unit_normal(scene_cutter(view->scene)), -1));
    mark_label(view->frame, ends[0], right, view->theme->ink, "Q");
    mark_label(view->frame, ends[1], right, view->theme->ink, "R");
}

void handles_draw_normal(const View *view, Point from, Point tip) {
    const Color color = view->state->setup.hidden ? view->theme->ink : view->theme->positive;
    if (point_distance(from, tip) > 12)
        mark_arrow(view->frame, from, tip, color);
    mark_label(view->frame, tip, point_minus(tip, from), color, "N");
}

static void draw_coordinates(const View *view, Handle handle, Point at) {
    const hp_line line = view->scene->lines[0];
    Phrase text;
    if (handle.kind == HANDLE_CORNER) {
        const Shape *shape = view->scene->shapes[handle.index];
        text = number_point(shape->points[handle.vertex], shape->spatial, 7);
    } else if (handle.kind == HANDLE_Q || handle.kind == HANDLE_R) {
        text = number_point(point_on_floor(handle.kind == HANDLE_Q ? line.q : line.r), false, 7);
    } else {
        return;
    }
    const TextStyle style = {FONT_MONO, 13, view->theme->ink};
    const double width = canvas_text_width(view->canvas, style, text.text) + 12;
    const Box clip = view->canvas->clip;
    const Box box = {clamp(at.x - width / 2, clip.x + 2, box_right(clip) - width - 2),
                     at.y - 62 < clip.y ? at.y + 40 : at.y - 60, width, 22};
    if (!box_encloses(clip, box))
        return;
    canvas_box(view->canvas, box, 5, view->theme->card);
    canvas_text(view->canvas, box_centre(box), ALIGN_CENTRE, style, text.text);
}

static void highlight(const View *view, Handle handle, bool selected) {
    const PlacedHandle *placed = frame_find_handle(view->frame, handle);
    if (!placed)
        return;
    const Color ink = view->theme->ink;
    if (!point_equal(placed->a, placed->b))
        canvas_line(view->canvas, placed->a, placed->b, 9, color_faded(ink, 0.14));
    else if (selected)
        mark_ring(view->frame, placed->a, 16, 1.5, color_faded(ink, 0.7));
    else
        canvas_disc(view->canvas, placed->a, 16, color_faded(ink, 0.16));
    if (selected && (view->state->dragging || view->state->nudging))
        draw_coordinates(view, handle, placed->a);
}

void handles_finish(const View *view) {
    draw_grip(view);
    highlight(view, view->state->hot, false);
    highlight(view, view->state->selected, true);
}
