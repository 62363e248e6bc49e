/* Fitting, panning, zooming and orbiting. Coordinates may be as large or as small as doubles allow,
 * so sums are clamped and sizes are halved wherever they could overflow. */
#include "canvas/camera.h"

static const double LEAST_UNIT = 1e-312, GREATEST_UNIT = 2e306;
/* Zooming stops where neighbouring doubles are up to 8 points apart on the screen. */
static const double LEAST_RELATIVE_UNIT = 0x1p-55;

void bounds_add(Bounds *bounds, hp_vec3 p) {
    if (!bounds->any)
        *bounds = (Bounds){true, p, p};
    const hp_vec3 low = bounds->low, high = bounds->high;
    bounds->low = (hp_vec3){lesser(low.x, p.x), lesser(low.y, p.y), lesser(low.z, p.z)};
    bounds->high = (hp_vec3){greater(high.x, p.x), greater(high.y, p.y), greater(high.z, p.z)};
}

hp_vec3 bounds_reach(const Bounds *bounds) {
    return space_step(space_scaled(bounds->high, 0.5), bounds->low, -0.5);
}

hp_vec3 bounds_centre(const Bounds *bounds) {
    return space_step(bounds->low, bounds_reach(bounds), 1);
}

void viewport_aim(Viewport *viewport, const Bounds *bounds) {
    const hp_vec3 reach = bounds_reach(bounds);
    viewport->centre = viewport->middle = bounds_centre(bounds);
    viewport->reach = space_length(reach) > 0 ? (hp_vec2){reach.x, reach.y} : (hp_vec2){9, 9};
    viewport->is_moved = false;
}

/* The move in the world, in points, that looks like `by` on the screen. */
static hp_vec3 in_world(const Camera *camera, Point by) {
    if (camera->orbits)
        return space_step(space_scaled(camera->right, by.x), camera->up, -by.y);
    return (hp_vec3){by.x, camera->y_down ? by.y : -by.y, 0};
}

hp_vec3 camera_towards_eye(const Camera *camera) {
    return camera->orbits ? space_cross(camera->right, camera->up) : (hp_vec3){0, 0, 1};
}

hp_vec2 camera_unproject(const Camera *camera, Point screen, double z) {
    hp_vec3 local = in_world(camera, point_minus(screen, box_centre(camera->box)));
    if (camera->orbits) {
        const hp_vec3 eye = camera_towards_eye(camera);
        local =
            space_step(local, eye, (camera_offset(camera, z, camera->centre.z) - local.z) / eye.z);
    }
    const hp_vec3 p = space_step(camera->centre, local, camera->unit);
    return (hp_vec2){p.x, p.y};
}

void camera_window(const Camera *camera, Box box, hp_vec2 *low, hp_vec2 *high) {
    const hp_vec2 a = camera_unproject(camera, (Point){box.x, box.y}, 0);
    const hp_vec2 b = camera_unproject(camera, (Point){box_right(box), box_bottom(box)}, 0);
    *low = (hp_vec2){a.x, fmin(a.y, b.y)};
    *high = (hp_vec2){b.x, fmax(a.y, b.y)};
}

static void set_unit(Camera *camera, double unit) {
    const hp_vec3 centre = camera->centre;
    const double farthest = fmax(fmax(fabs(centre.x), fabs(centre.y)), fabs(centre.z));
    camera->unit = clamp(unit, fmax(LEAST_UNIT, farthest * LEAST_RELATIVE_UNIT), GREATEST_UNIT);
}

/* Half of a side, less room for the labels of the outermost points. */
static double room(double side) {
    return fmax(1, side / 2 - fmin(52, side * 0.16));
}

void camera_fit(Camera *camera, hp_vec3 centre, hp_vec2 reach) {
    camera->centre = centre;
    set_unit(camera, fmax(reach.x / room(camera->box.width), reach.y / room(camera->box.height)));
}

hp_vec2 camera_reach(const Camera *camera) {
    return (hp_vec2){clamp_finite(room(camera->box.width) * camera->unit),
                     clamp_finite(room(camera->box.height) * camera->unit)};
}

void camera_pan(Camera *camera, Point by) {
    camera->centre = space_step(camera->centre, in_world(camera, by), -camera->unit);
    set_unit(camera, camera->unit);
}

void camera_zoom(Camera *camera, Point about, double factor) {
    const hp_vec3 local = in_world(camera, point_minus(about, box_centre(camera->box)));
    const double before = camera->unit;
    set_unit(camera, before / factor);
    camera->centre = space_step(camera->centre, local, before - camera->unit);
}

void camera_orbit(Camera *camera, double yaw, double pitch) {
    camera->orbits = true;
    camera->yaw = yaw *= M_PI / 180;
    camera->pitch = pitch *= M_PI / 180;
    camera->right = (hp_vec3){cos(yaw), sin(yaw), 0};
    camera->up = (hp_vec3){-sin(yaw) * sin(pitch), cos(yaw) * sin(pitch), cos(pitch)};
    if (camera->y_is_up) {
        camera->right = (hp_vec3){camera->right.x, 0, -camera->right.y};
        camera->up = (hp_vec3){camera->up.x, camera->up.z, -camera->up.y};
    }
}

double camera_binary_step(const Camera *camera, double points) {
    return exp2(fmin(ceil(log2(camera->unit * points)), DBL_MAX_EXP - 1));
}

Number round_step(Arena *arena, double least) {
    least = clamp(least, LEAST_UNIT / 100, DBL_MAX / 2);
    const Number decade = number_power(arena, 10, (int)floor(log10(least)));
    const double times = least / decade.nearest;
    const int32_t digit = times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10;
    return number_multiply(arena, number_whole(digit), decade);
}

Number camera_grid_step(Arena *arena, const Camera *camera) {
    const double least_points = 22;
    return round_step(arena, camera->unit * least_points);
}
