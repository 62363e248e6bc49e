/* Draws the three axes along the floor's grid, with ticks, and numbers wherever there is room. */
#include "exhibits/space/axes.h"

#include "exhibits/common/picture.h"
#include "exhibits/space/stage.h"
#include "number/print.h"

/* In points on the screen. */
static const double TICK_REACH = 3.5, LEAST_TICK_GAP = 56, LEAST_LENGTH = 48;

enum { MOST_STRIDE = 25 };

typedef struct {
    int index; /* 0 for x */
    Floor floor;
    int first, last; /* in steps from the floor's middle */
    int stride;      /* in steps from tick to tick; 0 when it is seen too nearly end on */
    Point along, across;
} Axis;

/* When the origin is off the floor that is drawn, the axes keep to its nearest edges. */
static hp_vec3 axis_point(const Axis *axis, int steps) {
    const Floor *floor = &axis->floor;
    double at[3] = {0, 0, 0};
    for (int i = 0; i < 2; i++)
        at[i] = clamp(0, floor_line(floor, i, -floor->half), floor_line(floor, i, floor->half));
    at[axis->index] = floor_line(floor, axis->index, steps);
    return (hp_vec3){at[0], at[1], at[2]};
}

/* Whether it is 1, 2 or 5 times a power of ten, as the spacing of the ticks should be. */
static bool is_round(Arena *arena, Number spacing) {
    return number_equal(spacing, round_step(arena, 0.9 * spacing.nearest));
}

static Axis axis_place(const Drawing *drawing, int index) {
    const Floor floor = floor_place(drawing->arena, drawing->display);
    Axis axis = {index, floor, .first = -floor.half, .last = floor.half};
    if (index == 2) {
        /* It rises from the floor, and goes under it only with the scene. */
        axis.last = (2 * floor.half + 2) / 3;
        axis.first = floor.middle[2] < 0 ? -axis.last : (int)fmax(-axis.last, -floor.middle[2]);
    }
    const Point shown =
        camera_project_direction(drawing->camera, (hp_vec3){index == 0, index == 1, index == 2});
    const double gap = hypot(shown.x, shown.y) * (floor.step.nearest / drawing->camera->unit);
    axis.along = point_direction((Point){0, 0}, shown);
    axis.across = point_turned(axis.along);
    if (axis.across.y < 0 || index == 2)
        axis.across = point_minus((Point){0, 0}, axis.across);
    for (int stride = 1; stride <= MOST_STRIDE && !axis.stride; stride++)
        if (stride * gap >= LEAST_TICK_GAP && gap * (axis.last - axis.first) >= LEAST_LENGTH &&
            is_round(drawing->arena,
                     number_multiply(drawing->arena, floor.step, number_whole(stride))))
            axis.stride = stride;
    return axis;
}

static bool has_tick(const Axis *axis, int steps) {
    const double count = axis->floor.middle[axis->index] + steps;
    return count != 0 && fmod(count, axis->stride) == 0;
}

void axes_draw(const Drawing *drawing) {
    const Color color = color_faded(drawing->theme->shape, 0.6);
    for (int index = 0; index < 3; index++) {
        const Axis axis = axis_place(drawing, index);
        if (!axis.stride)
            continue;
        plot_segment(drawing->canvas, drawing->camera, axis_point(&axis, axis.first),
                     axis_point(&axis, axis.last), PATH_OPEN, 1, color);
        for (int steps = axis.first; steps <= axis.last; steps++) {
            const Point at = on_screen(drawing, axis_point(&axis, steps));
            if (has_tick(&axis, steps) && box_contains(drawing->camera->box, at))
                canvas_line(drawing->canvas, point_step(at, axis.across, -TICK_REACH),
                            point_step(at, axis.across, TICK_REACH), 1, color);
        }
    }
}

/* By the count of its edges to the right. One with very many is taken to cover nothing. */
static bool is_on_focused_shape(const Drawing *drawing, Point p) {
    const Shape *shape = drawing->shape;
    bool inside = false;
    for (size_t i = 0; shape && shape->count <= MOST_DOTS && i < shape->count; i++) {
        const Point a = on_screen(drawing, shape->nearest[i]),
                    b = on_screen(drawing, shape->nearest[(i + 1) % shape->count]);
        if (segment_distance(a, b, p) < 9)
            return true;
        inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y);
    }
    return inside;
}

/* Beside `at`, or nowhere if it would touch a mark, a label or a line that matters. */
static bool write_if_free(const Drawing *drawing, Point at, Point towards, TextStyle style,
                          const char *text) {
    Frame *frame = drawing->frame;
    const double half = canvas_text_width(drawing->canvas, style, text) / 2 + 3;
    at = point_step(at, towards, 5 + fabs(towards.x) * half + fabs(towards.y) * 8);
    const Box box = {at.x - half, at.y - 8, 2 * half, 16};
    for (size_t i = 0; i < frame->crossed_count; i++)
        if (segment_distance(frame->crossed[i][0], frame->crossed[i][1], at) < half + 2)
            return false;
    if (!mark_is_free(frame, box))
        return false;
    canvas_text(drawing->canvas, at, ALIGN_CENTRE, style, text);
    mark_take(frame, box_grown(box, 2));
    return true;
}

/* Past its end, or as near to that as there is room. */
static void write_name(const Drawing *drawing, const Axis *axis) {
    const TextStyle style = {FONT_BOLD, 14, drawing->theme->shape};
    const char name[] = {(char)('x' + axis->index), '\0'};
    const Point behind = point_minus((Point){0, 0}, axis->across);
    for (int steps = axis->last; steps > axis->first; steps--)
        if (write_if_free(drawing, on_screen(drawing, axis_point(axis, steps)),
                          steps == axis->last ? axis->along : behind, style, name))
            return;
}

/* Worked out exactly, since in doubles three steps of 0.1 are not 0.3. */
static Phrase tick_text(Arena *arena, const Axis *axis, int steps) {
    const Number count = number_of_double(arena, axis->floor.middle[axis->index] + steps);
    return number_text(number_multiply(arena, count, axis->floor.step), PRINT_GIVEN, NULL);
}

void axes_draw_numbers(const Drawing *drawing) {
    const TextStyle style = {FONT_MONO, 12, drawing->theme->shape};
    for (int index = 0; index < 3; index++) {
        const Axis axis = axis_place(drawing, index);
        if (!axis.stride)
            continue;
        write_name(drawing, &axis);
        for (int steps = axis.first; steps <= axis.last; steps++) {
            const Point at = on_screen(drawing, axis_point(&axis, steps));
            if (has_tick(&axis, steps) &&
                !is_on_focused_shape(drawing, point_step(at, axis.across, 13)))
                write_if_free(drawing, at, axis.across, style,
                              tick_text(drawing->arena, &axis, steps).text);
        }
    }
}
