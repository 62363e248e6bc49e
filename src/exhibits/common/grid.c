#include "exhibits/common/grid.h"

#include "report/numbers.h"

/* The grid lines that cross the picture, along one axis. */
typedef struct {
    double step, first;
    int count;
} Ruling;

static Ruling rule(const Camera *camera, bool vertical) {
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    const double step = camera_grid_step(camera);
    const double first = ceil((vertical ? low.x : low.y) / step);
    return (Ruling){step, first, (int)(floor((vertical ? high.x : high.y) / step) - first) + 1};
}

void grid_draw(const Drawing *drawing) {
    const Box box = drawing->camera->box;
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing->camera, vertical);
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step;
            const Point at = on_screen(drawing, (hp_vec3){value, value, 0});
            canvas_box(drawing->canvas,
                       vertical ? (Box){at.x - 0.5, box.y, 1, box.height}
                                : (Box){box.x, at.y - 0.5, box.width, 1},
                       0, drawing->theme->grid);
        }
    }
    const Point origin = on_screen(drawing, (hp_vec3){0, 0, 0});
    canvas_box(drawing->canvas, (Box){origin.x - 0.5, box.y, 1, box.height}, 0,
               drawing->theme->axis);
    canvas_box(drawing->canvas, (Box){box.x, origin.y - 0.5, box.width, 1}, 0,
               drawing->theme->axis);
}

/* All its digits only far from the origin, where four would not tell it from its neighbours. */
static Phrase tick_text(double value, double step) {
    return number(hp_value_of(value), fabs(value / step) < 1000 ? 7 : 17);
}

void grid_draw_numbers(const Drawing *drawing) {
    const Box box = drawing->camera->box;
    const TextStyle style = {FONT_MONO, 12, drawing->theme->shape};
    const Point origin = on_screen(drawing, (hp_vec3){0, 0, 0});
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing->camera, vertical);
        const double every = ruling.step < 1     ? (ruling.step == 0.5 ? 2 : 4)
                             : ruling.count < 16 ? 2
                                                 : 5;
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step;
            if (fmod(ruling.first + i, every) != 0 || value == 0 || !isfinite(value))
                continue;
            const Phrase text = tick_text(value, ruling.step);
            const double half = canvas_text_width(drawing->canvas, style, text.text) / 2 + 3;
            /* When an axis is out of view, its numbers stay at the nearest edge. */
            Point at = on_screen(drawing, (hp_vec3){value, value, 0});
            if (vertical)
                at.y = clamp(origin.y + 12, box.y + 12, box_bottom(box) - 12);
            else
                at.x = clamp(origin.x - 3 - half, box.x + half + 3, box_right(box) - half - 3);
            const Box taken = {at.x - half, at.y - 7, 2 * half, 14};
            if (mark_is_free(drawing->frame, taken)) {
                canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, text.text);
                mark_take(drawing->frame, taken);
            }
        }
    }
}
