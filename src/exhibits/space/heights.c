/* Draws a point's stick to the floor, and the arrows that raise and lower it. */
#include "exhibits/space/heights.h"

#include "exhibits/common/picture.h"

void height_draw_stick(const Drawing *drawing, hp_vec3 p) {
    if (p.z == 0)
        return;
    const hp_vec3 base = point_on_floor(point_flat(p));
    const Color color = color_faded(drawing->theme->shape, 0.7);
    plot_segment(drawing->canvas, drawing->camera, p, base, PATH_DASHED, 1, color);
    canvas_disc(drawing->canvas, on_screen(drawing, base), 2, color);
}

void height_draw_handle(const Drawing *drawing, Handle handle, hp_vec3 p) {
    const Display *display = drawing->display;
    const Point at = point_step(on_screen(drawing, p), (Point){0, -1}, 28);
    /* From overhead the pointer cannot say how high. */
    if (display->picture_only || drawing->camera->up.z < 0.15)
        return;
    frame_add_handle(drawing->frame, handle, at);
    mark_take(drawing->frame, box_around(at, 7));
    /* A corner's would crowd the figure, so it waits until someone may want it. */
    if (handle.kind == HANDLE_CORNER_HEIGHT && point_distance(display->pointer, at) > 160)
        return;
    for (int way = -1; way <= 1; way += 2) {
        const Point head[] = {
            {at.x - 4.5, at.y + 1.5 * way}, {at.x + 4.5, at.y + 1.5 * way}, {at.x, at.y + 8 * way}};
        canvas_fill(drawing->canvas, head, 3, drawing->theme->dim);
    }
}
