/* World to screen and back. This is the only place where y flips. */
#ifndef CANVAS_CAMERA_H
#define CANVAS_CAMERA_H

#include "canvas/vector.h"
#include "number/number.h"

/* Looks straight down, or when `orbits` from any side, without perspective. */
typedef struct {
    Box box;
    hp_vec3 centre; /* shown in the middle of the box */
    double unit;    /* the world's length of one point on the screen */
    bool y_down;
    bool orbits;
    bool y_is_up;      /* it orbits round the y axis, and not round z */
    hp_vec3 right, up; /* the screen's axes in the world, when it orbits */
    double yaw, pitch; /* in radians */
} Camera;

/* The smallest box round some points. Start from {0}. */
typedef struct Bounds {
    bool any;
    hp_vec3 low, high;
} Bounds;

void bounds_add(Bounds *bounds, hp_vec3 p);
hp_vec3 bounds_centre(const Bounds *bounds);
/* Half of the size along each axis, which unlike the whole cannot overflow. */
hp_vec3 bounds_reach(const Bounds *bounds);

/* A camera, and what it was last aimed at. */
typedef struct {
    Camera camera;
    hp_vec3 centre;
    hp_vec2 reach;
    bool is_moved;  /* by the user; until then it keeps `reach` in view at any size of window */
    hp_vec3 middle; /* of the scene, for a camera that orbits */
    double radius;
} Viewport;

void viewport_aim(Viewport *viewport, const Bounds *bounds);

/* In points on the screen. These three are inline, because a frame may project 100,000 points. */
static inline double camera_offset(const Camera *camera, double coordinate, double centre) {
    const double far_away = 1e9;
    return clamp((coordinate - centre) / camera->unit, -far_away, far_away);
}

/* Where a direction in the world points on the screen, shortened as it turns to the eye. */
static inline Point camera_project_direction(const Camera *camera, hp_vec3 direction) {
    if (camera->orbits)
        return (Point){space_dot(direction, camera->right), -space_dot(direction, camera->up)};
    return (Point){direction.x, camera->y_down ? direction.y : -direction.y};
}

/* A point very far outside the box is clamped, so the result is always finite. */
static inline Point camera_project(const Camera *camera, hp_vec3 p) {
    const Point middle = box_centre(camera->box);
    const double x = camera_offset(camera, p.x, camera->centre.x),
                 y = camera_offset(camera, p.y, camera->centre.y);
    if (!camera->orbits)
        return (Point){middle.x + x, camera->y_down ? middle.y + y : middle.y - y};
    const hp_vec3 local = {x, y, camera_offset(camera, p.z, camera->centre.z)};
    return point_step(middle, camera_project_direction(camera, local), 1);
}

/* Whether they are surely within `points` of each other on the screen. Far quicker than projecting,
 * so a long polygon can pass over the vertices that would fall on one pixel. */
static inline bool camera_merges(const Camera *camera, hp_vec3 a, hp_vec3 b, double points) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) + (camera->orbits ? fabs(a.z - b.z) : 0) <
           points * camera->unit;
}

/* The point at height z that is shown at `screen`. */
hp_vec2 camera_unproject(const Camera *camera, Point screen, double z);
hp_vec3 camera_towards_eye(const Camera *camera);
/* What a camera that looks down shows in `box`. */
void camera_window(const Camera *camera, Box box, hp_vec2 *low, hp_vec2 *high);

/* Shows `reach` each way from `centre`, across and up the screen, within a margin. */
void camera_fit(Camera *camera, hp_vec3 centre, hp_vec2 reach);
/* The reach for which camera_fit would give the present zoom. */
hp_vec2 camera_reach(const Camera *camera);
void camera_pan(Camera *camera, Point by);
void camera_zoom(Camera *camera, Point about, double factor);
/* In degrees. The pitch must be above 0. */
void camera_orbit(Camera *camera, double yaw, double pitch);

/* The smallest of 1, 2 and 5 times a power of ten that is at least `least`, which is positive. */
Number round_step(Arena *arena, double least);
/* The grid's spacing, which is such a number. */
Number camera_grid_step(Arena *arena, const Camera *camera);
/* The smallest power of two that is at least `points` long on the screen, for pixels. */
double camera_binary_step(const Camera *camera, double points);

#endif
