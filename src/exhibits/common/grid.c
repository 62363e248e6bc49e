/* Rules the floor at 1, 2 or 5 times a power of ten, and numbers some of the lines. */
#include "exhibits/common/grid.h"

#include "number/text.h"

/* The grid lines that cross the picture, along one axis. */
typedef struct {
    Number step;
    double first; /* in steps from the origin */
    int count;
} Ruling;

static Ruling rule(const Drawing *drawing, bool vertical) {
    const Camera *camera = drawing->camera;
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    const Number step = camera_grid_step(drawing->arena, camera);
    const double first = ceil((vertical ? low.x : low.y) / step.nearest);
    return (Ruling){step, first,
                    (int)(floor((vertical ? high.x : high.y) / step.nearest) - first) + 1};
}

void grid_draw(const Drawing *drawing) {
    const Box box = drawing->camera->box;
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing, vertical);
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step.nearest;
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

/* The product is exact, where doubles would make 3 × 0.1 into 0.30000000000000004. No camera comes
 * so close that it would need more digits than these. */
static const char *tick_text(Arena *arena, double steps, Number step) {
    const Number value = number_multiply(arena, number_of_double(arena, steps), step);
    return number_rounded_text(arena, value, DBL_DECIMAL_DIG);
}

/* Such as 0.5 or 0.05, of which every second multiple is a digit shorter. */
static bool is_half_of_decimal(Number step) {
    return step.nearest < 1 && step.nearest > 4 * pow(10, number_magnitude(step));
}

void grid_draw_numbers(const Drawing *drawing) {
    const Box box = drawing->camera->box;
    const TextStyle style = {FONT_MONO, 12, drawing->theme->shape};
    const Point origin = on_screen(drawing, (hp_vec3){0, 0, 0});
    for (int vertical = 0; vertical < 2; vertical++) {
        const Ruling ruling = rule(drawing, vertical);
        const double every = ruling.count < 16 || is_half_of_decimal(ruling.step) ? 2 : 5;
        for (int i = 0; i < ruling.count; i++) {
            const double value = (ruling.first + i) * ruling.step.nearest;
            if (fmod(ruling.first + i, every) != 0 || value == 0 || !isfinite(value))
                continue;
            const char *text = tick_text(drawing->arena, ruling.first + i, ruling.step);
            const double half = canvas_text_width(drawing->canvas, style, text) / 2 + 3;
            /* When an axis is out of view, its numbers stay at the nearest edge. */
            Point at = on_screen(drawing, (hp_vec3){value, value, 0});
            if (vertical)
                at.y = clamp(origin.y + 12, box.y + 12, box_bottom(box) - 12);
            else
                at.x = clamp(origin.x - 3 - half, box.x + half + 3, box_right(box) - half - 3);
            const Box taken = {at.x - half, at.y - 7, 2 * half, 14};
            if (mark_is_free(drawing->frame, taken)) {
                canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, text);
                mark_take(drawing->frame, taken);
            }
        }
    }
}
