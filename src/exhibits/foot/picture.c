/* Draws a triangle in space with its shadow and N, and the drop from P to its foot. */
#include "exhibits/foot/picture.h"

#include "exhibits/common/picture.h"
#include "exhibits/foot/results.h"
#include "exhibits/planes.h"
#include "exhibits/space/space.h"
#include "exhibits/triangle/picture.h"

/* In points on the screen. */
static const double NORMAL_LENGTH = 76, SQUARE_SIDE = 10;

/* The foot of a point near the end of the doubles may lie past it. */
static hp_vec3 foot_of(const FootResults *results) {
    const hp_vec3 foot = vector_nearest(results->facts.foot);
    return (hp_vec3){clamp_finite(foot.x), clamp_finite(foot.y), clamp_finite(foot.z)};
}

static void draw_shadow(const Drawing *drawing) {
    hp_vec3 shadow[3];
    for (int i = 0; i < 3; i++) {
        shadow[i] = point_on_floor(point_flat(drawing->shape->nearest[i]));
        height_draw_stick(drawing, drawing->shape->nearest[i]);
    }
    plot_polygon(drawing->canvas, drawing->camera, shadow, 3,
                 (Paint){.fill = color_faded(drawing->theme->shape, 0.1)});
}

/* It lights only for P itself, and not for a foot. */
static void draw_triangle(const Drawing *drawing) {
    const FootResults *results = foot_results(drawing);
    const hp_vec3 *corners = drawing->shape->nearest;
    if (results->is_answered && results->facts.place != HP_OUTSIDE)
        triangle_light(drawing, drawing->shape, 1);
    else
        shape_draw(drawing, drawing->shape, resting_paint(drawing));
    for (int i = 0; i < 3 && results->is_answered; i++)
        plot_segment(drawing->canvas, drawing->camera, corners[i], foot_of(results), PATH_DASHED, 1,
                     color_faded(drawing->theme->ink, 0.45));
    for (int i = 0; i < 3; i++)
        triangle_draw_edge(drawing, corners[i], corners[(i + 1) % 3],
                           results->is_answered ? results->facts.location.signs[i] : SIGN_UNKNOWN,
                           results->is_answered ? foot_of(results)
                                                : vector_nearest(results->facts.p));
}

static void draw_right_angle(const Drawing *drawing) {
    const FootResults *results = foot_results(drawing);
    const Point foot = on_screen(drawing, foot_of(results));
    const Point up = point_direction(foot, on_screen(drawing, vector_nearest(results->facts.p)));
    /* One direction in the plane is square to the drop on the screen too. */
    const Point flat = point_turned(up);
    const Point top = point_step(foot, up, SQUARE_SIDE);
    const Point square[] = {top, point_step(top, flat, SQUARE_SIDE),
                            point_step(foot, flat, SQUARE_SIDE)};
    if (box_contains(drawing->camera->box, foot))
        canvas_stroke(drawing->canvas, square, 3, PATH_OPEN, 1, drawing->theme->ink);
}

static void draw_drop(const Drawing *drawing) {
    const FootResults *results = foot_results(drawing);
    const int side = number_sign(results->facts.height);
    const Point foot = on_screen(drawing, foot_of(results));
    Point ends[2];
    if (!plot_visible_segment(drawing->camera, foot_of(results), vector_nearest(results->facts.p),
                              ends))
        return;
    /* A drop too short for its sign has no colour either. */
    const bool has_room = point_distance(ends[0], ends[1]) > 52;
    canvas_line(drawing->canvas, ends[0], ends[1], 2.25,
                has_room ? theme_sign(drawing->theme, side) : drawing->theme->ink);
    mark_avoid(drawing->frame, ends[0], ends[1]);
    if (has_room) {
        const Point middle = point_between(ends[0], ends[1], 0.55);
        draw_right_angle(drawing);
        mark_badge(drawing->frame, middle, 10, side);
        mark_take(drawing->frame, box_around(middle, 10));
    }
    canvas_disc(drawing->canvas, foot, 4, drawing->theme->ink);
    mark_take(drawing->frame, box_around(foot, 5));
    const Point towards = point_minus(ends[0], ends[1]);
    if (drawing->display->shows_coordinates)
        callout_add(drawing->frame, foot, towards, "F", working_foot(&results->facts).result.text);
    else
        mark_label(drawing->frame, foot, towards, drawing->theme->ink, "F");
}

/* It stands towards the corner that is most clear of the drop. */
static void draw_normal(const Drawing *drawing) {
    const FootResults *results = foot_results(drawing);
    const Point shown =
        camera_project_direction(drawing->camera, triangle_unit_normal(results->facts.corners));
    const Point p = on_screen(drawing, vector_nearest(results->facts.p)),
                beyond = point_step(p, shown, 1);
    Point clearest = p;
    for (int i = 0; i < 3; i++) {
        const Point corner = on_screen(drawing, drawing->shape->nearest[i]);
        if (line_distance(p, beyond, corner) >= line_distance(p, beyond, clearest))
            clearest = corner;
    }
    const Point from =
        point_between(on_screen(drawing, shape_centre(drawing->shape)), clearest, 0.35);
    if (!box_contains(drawing->camera->box, from))
        return;
    canvas_disc(drawing->canvas, from, 2.5, drawing->theme->dim);
    handles_draw_normal(drawing, from, point_step(from, shown, NORMAL_LENGTH));
}

void foot_picture(const Drawing *drawing) {
    const FootResults *results = foot_results(drawing);
    space_draw_scene(drawing);
    draw_shadow(drawing);
    draw_triangle(drawing);
    for (size_t i = 0; i < 3; i++)
        height_draw_handle(drawing, (Handle){HANDLE_CORNER_HEIGHT, drawing->index, i},
                           drawing->shape->nearest[i]);
    triangle_draw_corners(drawing, drawing->shape);
    if (results->is_answered && number_sign(results->facts.height))
        draw_drop(drawing);
    space_draw_probe(drawing);
    if (results->has_area)
        draw_normal(drawing);
    space_finish(drawing);
}
