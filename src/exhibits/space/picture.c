/* Draws the 3D view: the floor and its axes, the shapes, the plane, and their handles.
 *
 * It needs no depth buffer. The plane splits everything, so the far side is drawn first, then the
 * plane, and then the near side. The floor and the plane are only scenery, so they are placed with
 * doubles. */
#include "exhibits/common/picture.h"
#include "exhibits/planes.h"
#include "exhibits/space/space.h"
#include "exhibits/split/split.h"
#include "number/print.h"
#include "scene/window.h"

/* ---- The floor ---- */

/* The part of it that is drawn: `half` squares each way from a crossing of its grid. */
typedef struct {
    Number step;
    double middle[3]; /* of the scene, in steps along x, y and z */
    int half;
} Floor;

static Floor floor_of(const Drawing *drawing) {
    const Viewport *viewport = display_viewport(drawing->display);
    const hp_vec3 middle = viewport->middle;
    /* A coarser grid than the camera's keeps the floor to 24 squares each way. */
    const Number fine = camera_grid_step(drawing->arena, &viewport->camera),
                 coarse = round_step(drawing->arena, viewport->radius / 24);
    const Number exact = number_compare(fine, coarse) > 0 ? fine : coarse;
    const double step = exact.nearest;
    return (Floor){exact,
                   {round(middle.x / step), round(middle.y / step), round(middle.z / step)},
                   (int)clamp(ceil(viewport->radius / step), 1, 24)};
}

/* The coordinate along an axis, so many steps from the middle. */
static double floor_line(const Floor *floor, int axis, int steps) {
    return clamp_finite((floor->middle[axis] + steps) * floor->step.nearest);
}

/* Draws the part of a quadrilateral that is on one side of a plane. If the plane is NULL, or the
 * quadrilateral lies in it, all of it counts as positive. */
static void draw_quad_side(const Drawing *drawing, const hp_vec3 corners[4], const Plane *plane,
                           int side, Paint paint) {
    hp_vec3 positive[5], negative[5];
    hp_split split;
    const hp_plane rough =
        plane ? hp_plane_from_normal(plane->rough_normal, plane->rough_constant) : (hp_plane){0};
    if (!plane || hp_polygon3_split(corners, 4, &rough, positive, negative, 5, &split) != HP_OK ||
        split.configuration == HP_COINCIDENT_WITH_PLANE)
        plot_polygon(drawing->canvas, drawing->camera, corners, side > 0 ? 4 : 0, paint);
    else
        plot_polygon(drawing->canvas, drawing->camera, side > 0 ? positive : negative,
                     side > 0 ? split.positive_count : split.negative_count, paint);
}

static void draw_floor_line(const Drawing *drawing, const Plane *plane, int side, hp_vec3 a,
                            hp_vec3 b, Color color) {
    const double from = plane ? side * plane_distance(plane, a) : side;
    const double to = plane ? side * plane_distance(plane, b) : side;
    if (from < 0 && to < 0)
        return;
    if (from < 0 || to < 0) {
        const hp_vec3 crossing = space_step(a, space_minus(b, a), clamp(from / (from - to), 0, 1));
        a = from < 0 ? crossing : a;
        b = to < 0 ? crossing : b;
    }
    plot_segment(drawing->canvas, drawing->camera, a, b, PATH_OPEN, 1, color);
}

static void draw_floor(const Drawing *drawing, const Plane *plane, int side) {
    if (drawing->display->hides_grid)
        return;
    const Floor floor = floor_of(drawing);
    const double left = floor_line(&floor, 0, -floor.half),
                 right = floor_line(&floor, 0, floor.half);
    const double near = floor_line(&floor, 1, -floor.half), far = floor_line(&floor, 1, floor.half);
    const hp_vec3 corners[] = {{left, near, 0}, {right, near, 0}, {right, far, 0}, {left, far, 0}};
    draw_quad_side(drawing, corners, plane, side,
                   (Paint){.fill = color_faded(drawing->theme->shape, 0.05)});
    for (int i = -floor.half; i <= floor.half; i++) {
        const double at_x = floor_line(&floor, 0, i), at_y = floor_line(&floor, 1, i);
        draw_floor_line(drawing, plane, side, (hp_vec3){at_x, near, 0}, (hp_vec3){at_x, far, 0},
                        color_faded(drawing->theme->shape, at_x == 0 ? 0.55 : 0.16));
        draw_floor_line(drawing, plane, side, (hp_vec3){left, at_y, 0}, (hp_vec3){right, at_y, 0},
                        color_faded(drawing->theme->shape, at_y == 0 ? 0.55 : 0.16));
    }
}

/* ---- The axes ---- */

/* In points on the screen. */
static const double TICK_REACH = 3.5, LEAST_TICK_GAP = 56, LEAST_LENGTH = 48;

enum { MOST_STRIDE = 25 };

typedef struct {
    int index; /* 0 for x */
    Floor floor;
    int first, last;     /* in steps from the floor's middle */
    int stride;          /* in steps from tick to tick; 0 when it is seen too nearly end on */
    Point along, across; /* directions on the screen. The numbers stand across from the ticks */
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

static Axis axis_of(const Drawing *drawing, int index) {
    const Floor floor = floor_of(drawing);
    Axis axis = {index, floor, .first = -floor.half, .last = floor.half};
    if (index == 2) {
        /* The z axis rises from the floor. It goes below only if the scene does. */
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
    /* The closest ticks that leave room for their numbers, and are at round ones. */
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

static void draw_axes(const Drawing *drawing) {
    const Color color = color_faded(drawing->theme->shape, 0.6);
    for (int index = 0; index < 3 && !drawing->display->hides_grid; index++) {
        const Axis axis = axis_of(drawing, index);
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

/* Whether p is near the shape's outline on the screen, or inside it by the even-odd rule. A shape
 * with very many edges is not worth testing. */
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

/* Writes x, y or z past the axis's end, or as near to that as there is room. */
static void write_name(const Drawing *drawing, const Axis *axis) {
    const TextStyle style = {FONT_BOLD, 14, drawing->theme->dim};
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

static void number_axes(const Drawing *drawing) {
    const TextStyle style = {drawing->frame->is_figure ? FONT_TEXT : FONT_MONO, 12,
                             drawing->theme->dim};
    for (int index = 0; index < 3 && !drawing->display->hides_grid; index++) {
        const Axis axis = axis_of(drawing, index);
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

/* ---- The plane ---- */

/* The rectangle of the endless plane that is drawn. */
typedef struct {
    hp_vec3 normal, centre;
    hp_vec3 along, rising; /* half of each side */
} Patch;

/* `cutter` is the scene's own, or that tilted, or NULL. */
static Patch patch_of(const Display *display, const HalfSpace *cutter) {
    if (!cutter)
        return (Patch){0};
    const HalfSpace *upright = scene_cutter(&display->scene);
    const double radius = display_viewport(display)->radius;
    Patch patch = {.normal = plane_unit_normal(&cutter->plane)};
    /* A line's plane leans about the line, so its patch is centred on the line. */
    const bool is_line = half_space_is_line(upright);
    const hp_vec3 middle = display_viewport(display)->middle;
    patch.centre =
        plane_foot(&upright->plane, is_line ? point_on_floor(point_flat(middle)) : middle);
    const hp_vec3 along =
        space_direction(space_cross(plane_unit_normal(&upright->plane), (hp_vec3){0, 0, 1}));
    patch.along = space_scaled(along, radius * 0.95);
    patch.rising =
        space_scaled(space_cross(along, patch.normal),
                     is_line ? clamp_finite(0.62 * radius + fabs(middle.z)) : 0.8 * radius);
    return patch;
}

/* Each coordinate runs from -1 to 1. */
static hp_vec3 patch_point(const Patch *patch, double along, double rising) {
    return space_step(space_step(patch->centre, patch->along, along), patch->rising, rising);
}

hp_vec3 space_tilt_handle(const Display *display, const HalfSpace *tilted) {
    const Patch patch = patch_of(display, tilted);
    return patch_point(&patch, 0, 1);
}

static void draw_patch(const Drawing *drawing, const Patch *patch) {
    /* An upright plane hardly shows below the floor. As it leans, more of it does, so that the
     * vertices' sticks end on it from both sides. */
    const bool stands = !scene_is_spatial(drawing->scene);
    const double low = stands ? -0.25 - 0.75 * sin(tilt_of(drawing->setup) * M_PI / 180) : -1;
    const Theme *theme = drawing->theme;
    const hp_vec3 corners[] = {patch_point(patch, -1, low), patch_point(patch, 1, low),
                               patch_point(patch, 1, 1), patch_point(patch, -1, 1)};
    const Plane ground = plane_of(vector_whole(0, 0, 1), number_whole(0));
    draw_quad_side(drawing, corners, &ground, -1,
                   (Paint){color_faded(theme->dim, 0.06), color_faded(theme->dim, 0.3), 1});
    draw_quad_side(drawing, corners, &ground, 1,
                   (Paint){color_faded(color_mixed(theme->background, theme->dim, 0.5), 0.38),
                           color_faded(theme->dim, 0.9), 1.25});
}

/* Across the patch, and on to Q and R if they are beyond it. */
static void draw_line(const Drawing *drawing, const Patch *patch) {
    const hp_line line = half_space_nearest_line(scene_cutter(drawing->scene));
    plot_segment(drawing->canvas, drawing->camera, point_on_floor(line.q), point_on_floor(line.r),
                 PATH_OPEN, 1, drawing->theme->dim);
    plot_segment(drawing->canvas, drawing->camera, patch_point(patch, -1, 0),
                 patch_point(patch, 1, 0), PATH_OPEN, 1.5, drawing->theme->ink);
}

static void draw_line_handles(const Drawing *drawing, const Patch *patch) {
    Point ends[2];
    if (plot_visible_segment(drawing->camera, patch_point(patch, -1, 0), patch_point(patch, 1, 0),
                             ends)) {
        mark_avoid(drawing->frame, ends[0], ends[1]);
        frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, 0, 0}, ends[0], ends[1]);
    }
    handles_draw_line_ends(drawing, 0);
    if (drawing->display->picture_only)
        return;
    const Point top = on_screen(drawing, patch_point(patch, 0, 1));
    mark_knob(drawing->frame, top, 8, drawing->theme->dim);
    mark_take(drawing->frame, box_around(top, 8));
    frame_add_handle(drawing->frame, (Handle){HANDLE_CONTROL, 0, 0}, top);
    mark_label(drawing->frame, top, (Point){0, -1}, drawing->theme->dim, "tilt");
}

/* The foot of N slides a plane, and its tip, which may be NULL, turns it. */
static void draw_plane_knobs(const Drawing *drawing, size_t index, Point foot, const Point *tip) {
    if (drawing->frame->is_figure)
        return;
    const double radius = tip ? 9 : 7;
    mark_knob(drawing->frame, foot, radius, drawing->theme->ink);
    mark_take(drawing->frame, box_around(foot, radius));
    frame_add_handle(drawing->frame, (Handle){HANDLE_PLANE, index, 0}, foot);
    if (!tip)
        return;
    mark_ring(drawing->frame, *tip, 9, 2, drawing->theme->ink);
    frame_add_handle(drawing->frame, (Handle){HANDLE_NORMAL, index, 0}, *tip);
}

static void draw_normal(const Drawing *drawing, const Patch *patch) {
    const bool is_line = scene_is_line(drawing->scene, 0);
    /* A line's N stands at that end of the patch where it points clear of the polygon. */
    const double left = camera_project_direction(drawing->camera, patch->along).x > 0 ? -1 : 1;
    const double outwards =
        camera_project_direction(drawing->camera, patch->normal).x < 0 ? left : -left;
    const hp_vec3 base = is_line ? patch_point(patch, 0.85 * outwards, 0.85) : patch->centre;
    const Point from = on_screen(drawing, base);
    const Point tip = point_step(from, camera_project_direction(drawing->camera, patch->normal),
                                 is_line ? 76 : NORMAL_HANDLE_LENGTH);
    canvas_disc(drawing->canvas, from, 3, drawing->theme->dim);
    handles_draw_normal(drawing, from, tip);
    if (!is_line)
        draw_plane_knobs(drawing, 0, from, &tip);
}

/* ---- Several planes ---- */

enum { BOX_SIDES = 6, MOST_FACE_CORNERS = 4 + BOX_SIDES + HALF_SPACE_LIMIT };

typedef struct {
    hp_vec3 corners[MOST_FACE_CORNERS];
    size_t count;
} Face;

/* The part of a plane that is in a box round the scene and, unless `is_whole`, on the positive side
 * of the others. */
static Face face_of(const Drawing *drawing, size_t index, bool is_whole) {
    const Viewport *viewport = display_viewport(drawing->display);
    const HalfSpace *all = drawing->scene->half_spaces;
    const hp_vec3 normal = plane_unit_normal(&all[index].plane);
    const hp_vec3 along = space_direction(
        space_cross(normal, fabs(normal.z) < 0.9 ? (hp_vec3){0, 0, 1} : (hp_vec3){1, 0, 0}));
    const double radius = viewport->radius;
    const Patch patch = {normal, plane_foot(&all[index].plane, viewport->middle),
                         space_scaled(along, 2 * radius),
                         space_scaled(space_cross(along, normal), 2 * radius)};
    const hp_vec3 square[] = {patch_point(&patch, -1, -1), patch_point(&patch, 1, -1),
                              patch_point(&patch, 1, 1), patch_point(&patch, -1, 1)};
    const double reach[] = {0.9, 0.9, scene_is_spatial(drawing->scene) ? 0.72 : 0.3};
    hp_plane planes[BOX_SIDES + HALF_SPACE_LIMIT];
    size_t count = 0;
    for (; count < BOX_SIDES; count++) {
        const size_t axis = count / 2;
        const hp_vec3 inwards =
            space_scaled((hp_vec3){axis == 0, axis == 1, axis == 2}, count % 2 ? -1 : 1);
        planes[count] = hp_plane_from_normal(inwards, space_dot(inwards, viewport->middle) -
                                                          reach[axis] * radius);
    }
    /* The square is only nearly in its plane, so that plane must not cut it, nor a copy of it. */
    for (size_t i = 0; i < drawing->scene->half_space_count && !is_whole; i++) {
        const Plane *other = &all[i].plane;
        if (!vectors_are_collinear((Vector){0}, other->normal, all[index].plane.normal) ||
            plane_distance(other, patch.centre) < -1e-6 * radius)
            planes[count++] = hp_plane_from_normal(other->rough_normal, other->rough_constant);
    }
    Face face;
    if (hp_polygon3_clip(square, 4, planes, count, face.corners, MOST_FACE_CORNERS, &face.count) !=
        HP_OK)
        face.count = 0;
    return face;
}

/* The solid is on each plane's positive side, so a face whose N points at the eye is a far one. */
static void draw_faces(const Drawing *drawing, size_t stressed, bool far) {
    const Theme *theme = drawing->theme;
    for (size_t i = 0; i < drawing->scene->half_space_count; i++) {
        const hp_vec3 normal = drawing->scene->half_spaces[i].plane.rough_normal;
        if ((space_dot(normal, camera_towards_eye(drawing->camera)) >= 0) != far)
            continue;
        const Face face = face_of(drawing, i, i == stressed);
        const double strength = stressed == SIZE_MAX ? 1 : 0.45;
        plot_polygon(drawing->canvas, drawing->camera, face.corners, face.count,
                     i == stressed
                         ? (Paint){color_faded(theme->dim, 0.2), theme->ink, 2}
                         : (Paint){color_faded(theme->dim, (far ? 0.13 : 0.06) * strength),
                                   color_faded(theme->dim, (far ? 0.55 : 0.9) * strength), 1.25});
    }
}

void space_draw_behind(const Drawing *drawing, size_t stressed) {
    draw_axes(drawing);
    draw_floor(drawing, NULL, 1);
    draw_faces(drawing, stressed, true);
    polygons_draw_side(drawing, 0);
    triangles_draw_resting(drawing);
}

void space_draw_in_front(const Drawing *drawing, size_t stressed) {
    draw_faces(drawing, stressed, false);
    handles_add_shapes(drawing);
}

/* A plane's knob is on its face, towards the corner that is farthest on the screen from the places
 * that are taken. */
static Point knob_place(const Drawing *drawing, size_t index, const Point *taken, size_t count) {
    const hp_vec3 middle = display_viewport(drawing->display)->middle;
    Face face = face_of(drawing, index, false);
    if (!face.count)
        face = face_of(drawing, index, true);
    if (!face.count)
        return on_screen(drawing, plane_foot(&drawing->scene->half_spaces[index].plane, middle));
    Point centre = {0, 0}, best = {0, 0};
    for (size_t i = 0; i < face.count; i++)
        centre = point_step(centre, on_screen(drawing, face.corners[i]), 1 / (double)face.count);
    double most_room = -1;
    for (size_t i = 0; i < face.count; i++) {
        const Point at = point_between(centre, on_screen(drawing, face.corners[i]), 0.6);
        double room = INFINITY;
        for (size_t j = 0; j < count; j++)
            room = fmin(room, point_distance(at, taken[j]));
        room *= mark_is_free(drawing->frame, box_around(at, 12)) ? 1 : 0.2;
        best = room > most_room ? at : best;
        most_room = fmax(most_room, room);
    }
    return best;
}

/* Only the plane that is selected has an N long enough to turn. */
void space_draw_plane_handles(const Drawing *drawing) {
    const Handle selected = drawing->display->selected;
    Point taken[1 + HALF_SPACE_LIMIT] = {on_screen(drawing, shape_centre(drawing->shape))};
    size_t count = 1;
    for (size_t i = 0; i < drawing->scene->half_space_count; i++) {
        const HalfSpace *own = &drawing->scene->half_spaces[i];
        Point ends[2];
        if (half_space_is_line(own)) {
            if (!window_draw_edge(drawing, i) &&
                plot_visible_segment(drawing->camera, vector_nearest(own->q),
                                     vector_nearest(own->r), ends)) {
                canvas_line(drawing->canvas, ends[0], ends[1], 1.5, drawing->theme->ink);
                frame_add_segment_handle(drawing->frame, (Handle){HANDLE_LINE, i, 0}, ends[0],
                                         ends[1]);
            }
            handles_draw_line_ends(drawing, i);
            continue;
        }
        const bool turns = handle_is_on_plane(selected) && selected.index == i;
        const Point from = knob_place(drawing, i, taken, count),
                    way = camera_project_direction(drawing->camera, plane_unit_normal(&own->plane)),
                    tip = point_step(from, way, turns ? NORMAL_HANDLE_LENGTH : 38);
        taken[count++] = from;
        if (point_distance(from, tip) > 16)
            mark_arrow(drawing->frame, from, tip, drawing->theme->positive);
        mark_avoid(drawing->frame, from, tip);
        draw_plane_knobs(drawing, i, from, turns ? &tip : NULL);
        mark_label(drawing->frame, from, point_minus(from, tip), drawing->theme->ink,
                   line_name(drawing->scene, i).text);
    }
}

/* ---- Points above the floor ---- */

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
    /* Seen from overhead, no move of the pointer means up or down. */
    if (display->picture_only || drawing->camera->up.z < 0.15)
        return;
    frame_add_handle(drawing->frame, handle, at);
    mark_take(drawing->frame, box_around(at, 7));
    /* The corners' arrows would crowd the picture, so they show only when the pointer is near. */
    if (handle.kind == HANDLE_CORNER_HEIGHT && point_distance(display->pointer, at) > 160)
        return;
    for (int way = -1; way <= 1; way += 2) {
        const Point head[] = {
            {at.x - 4.5, at.y + 1.5 * way}, {at.x + 4.5, at.y + 1.5 * way}, {at.x, at.y + 8 * way}};
        canvas_fill(drawing->canvas, head, 3, drawing->theme->dim);
    }
}

void space_draw_probe(const Drawing *drawing) {
    if (!drawing->display->probe || !view_shows_probe(&SPACE_VIEW, drawing->scene))
        return;
    const hp_vec3 p = vector_nearest(probe_in_space(drawing->display));
    height_draw_stick(drawing, p);
    height_draw_handle(drawing, (Handle){HANDLE_PROBE_HEIGHT, 0, 0}, p);
    probe_draw(drawing);
}

/* ---- The whole picture ---- */

static void draw_polygons(const Drawing *drawing, int side) {
    polygons_draw_side(drawing, side);
    if (space_is_splitting(drawing))
        split_draw_side(drawing, side);
}

static void draw_marks(const Drawing *drawing, int side) {
    if (space_is_splitting(drawing))
        split_draw_marks(drawing, side);
}

void space_draw_scene(const Drawing *drawing) {
    const Patch patch = patch_of(drawing->display, drawing->cutter);
    const Plane *plane = drawing->cutter ? &drawing->cutter->plane : NULL;
    const Box camera = drawing->camera->box;
    if (space_offers_gallery(drawing)) /* keep labels from under its button */
        mark_take(drawing->frame, (Box){camera.x, box_bottom(camera) - 44, 200, 44});
    const int near = space_dot(patch.normal, camera_towards_eye(drawing->camera)) >= 0 ? 1 : -1;

    draw_axes(drawing);
    draw_floor(drawing, plane, -near);
    draw_polygons(drawing, -near);
    draw_marks(drawing, -near);
    if (plane)
        draw_patch(drawing, &patch);
    draw_floor(drawing, plane, near);
    if (scene_is_line(drawing->scene, 0))
        draw_line(drawing, &patch);
    draw_polygons(drawing, near);
    draw_polygons(drawing, 0);
    draw_marks(drawing, near);
    draw_marks(drawing, 0);
    triangles_draw_resting(drawing);
    handles_add_shapes(drawing);
}

/* The axes' numbers come after the other labels, and take only the room that is left. */
void space_finish(const Drawing *drawing) {
    labels_finish(drawing);
    number_axes(drawing);
    handles_finish(drawing);
    space_draw_controls(drawing);
}

void space_picture(const Drawing *drawing) {
    const Patch patch = patch_of(drawing->display, drawing->cutter);
    space_draw_scene(drawing);
    if (scene_is_line(drawing->scene, 0))
        draw_line_handles(drawing, &patch);
    const Drawing turned = split_drawing(drawing);
    if (drawing->cutter)
        draw_normal(&turned, &patch);
    if (drawing->shape)
        split_draw_labels(drawing);
    space_draw_probe(drawing);
    space_finish(drawing);
}
