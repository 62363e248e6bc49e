/* The document: shapes, lines or a plane, and at most one probe.
 *
 * Copies of a scene share their shapes until one is edited, so that history can keep whole scenes
 * cheaply. {0} is the empty scene. Every coordinate in a scene is finite. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "geometry/halfplane.h"
#include "scene/lesson.h"
#include "scene/setup.h"

enum { SCENE_POINT_LIMIT = 100000, SCENE_LINE_LIMIT = 16, SCENE_BYTE_LIMIT = 16 << 20 };

typedef enum { SHAPE_TRIANGLE, SHAPE_POLYGON } ShapeKind;

typedef struct {
    size_t references;
    ShapeKind kind;
    bool spatial; /* written as (x, y, z); otherwise every z is 0 */
    size_t line;  /* where it, or the polygon it was cut from, stood in the file; otherwise 0 */
    size_t count; /* at least 1 */
    hp_vec3 points[];
} Shape;

typedef enum { CUTTER_NONE, CUTTER_LINE, CUTTER_PLANE } CutterKind;

/* What the polygons are cut with. Its normal is never zero. */
typedef struct {
    CutterKind kind;
    hp_line line;
    hp_plane plane;
} Cutter;

/* What a file says in words: its title, lesson and comments. Never edited. */
typedef struct Notes Notes;

typedef struct {
    Shape **shapes; /* in file order; change one only through scene/edit.h */
    size_t shape_count, shape_capacity;
    hp_line lines[SCENE_LINE_LIMIT]; /* each through two different points */
    size_t line_count;
    bool has_plane; /* a plane stands alone */
    hp_plane plane;
    bool has_probe;
    hp_vec2 probe;
    Setup setup;
    Notes *notes;
} Scene;

Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);
/* Compares the shapes, the cutter and the probe. */
bool scene_same_geometry(const Scene *a, const Scene *b);

/* "" when there is none. */
const char *scene_title(const Scene *scene);
/* NULL when the scene has no text, task, explanation or goal. */
const Lesson *scene_lesson(const Scene *scene);

/* Its number, from 1, or 0 if there is none. */
size_t scene_first_of_kind(const Scene *scene, ShapeKind kind);
/* What SCENE_POINT_LIMIT counts. */
size_t scene_point_count(const Scene *scene);
/* Whether it has a plane or a point off the floor, which the Board cannot show. */
bool scene_is_spatial(const Scene *scene);

hp_triangle shape_triangle(const Shape *shape);
/* The mean of its points, without overflow. */
hp_vec3 shape_centre(const Shape *shape);

bool point_is_finite(hp_vec3 p);

static inline hp_vec2 point_flat(hp_vec3 p) {
    return (hp_vec2){p.x, p.y};
}

static inline hp_vec3 point_on_floor(hp_vec2 p) {
    return (hp_vec3){p.x, p.y, 0};
}

/* The plane, or else the first line. */
Cutter scene_cutter(const Scene *scene);
/* In place of all that the scene had. */
void scene_set_cutter(Scene *scene, Cutter cutter);

/* Finite, with a normal that is not zero. */
bool cutter_is_valid(Cutter cutter);
hp_plane cutter_plane(Cutter cutter);
/* The same cut with the sides swapped. */
Cutter cutter_flipped(Cutter cutter);
/* Leans a line's upright plane about the line, turning its normal upwards. The plane goes exactly
 * through Q and R, and at 90 degrees is exactly the floor, z = 0. At 0 degrees, or given anything
 * but a line, returns the cutter as it is. */
Cutter cutter_tilted(Cutter cutter, int degrees);
/* For drawing and moving things, never for signs. */
hp_vec3 plane_unit_normal(const hp_plane *plane);
hp_vec3 cutter_unit_normal(Cutter cutter);

#endif
