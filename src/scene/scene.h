/* The document: shapes, lines or a plane, and at most one probe.
 *
 * Copies of a scene share their shapes until one is edited, so that history can keep whole scenes
 * cheaply. {0} is the empty scene. Every coordinate in a scene is finite. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/claim.h"
#include "scene/cutter.h"
#include "scene/notes.h"
#include "scene/shape.h"

enum { SCENE_POINT_LIMIT = 100000, SCENE_LINE_LIMIT = 16, SCENE_BYTE_LIMIT = 16 << 20 };

typedef struct Scene {
    Shape **shapes; /* in file order; change one only through scene/edit.h */
    size_t shape_count, shape_capacity;
    hp_line lines[SCENE_LINE_LIMIT]; /* each through two different points */
    size_t line_count;
    bool has_plane; /* a plane stands alone */
    hp_plane plane;
    bool has_probe;
    hp_vec2 probe;
    double probe_z;
    bool probe_is_spatial; /* written as (x, y, z); otherwise, and with no probe, its z is 0 */
    Claim claim;
    Setup setup;
    Notes *notes;
} Scene;

/* The scene takes over the reference. */
void scene_append(Scene *scene, Shape *shape);
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);
/* Compares the shapes, the cutter and the probe. */
bool scene_same_geometry(const Scene *a, const Scene *b);

/* "" when there is none. */
const char *scene_title(const Scene *scene);
const char *scene_remarks(const Scene *scene);
/* NULL when the scene has no page, text, task, explanation or goal. */
const Lesson *scene_lesson(const Scene *scene);
bool scene_is_guided(const Scene *scene);

/* Its number, from 1, or 0 if there is none. */
size_t scene_first_of_kind(const Scene *scene, ShapeKind kind);
/* What SCENE_POINT_LIMIT counts. */
size_t scene_point_count(const Scene *scene);
/* Whether it has a plane or a point off the floor, which a view from above cannot show. */
bool scene_is_spatial(const Scene *scene);

/* Makes the first triangle and the probe, and the first polygon and line, the claim's question. */
void scene_note_claims_question(Scene *scene);
/* Whether that claim was made, and the scene still asks its question. */
bool scene_has_claim(const Scene *scene, ClaimKind kind);
bool scene_has_any_claim(const Scene *scene);

/* The plane, or else the first line. */
Cutter scene_cutter(const Scene *scene);
/* The oldest version of the format that can hold it. */
int scene_version(const Scene *scene);
/* Whether it is a triangle that P is tested against in three dimensions, or in two. */
bool scene_tests_in_space(const Scene *scene, const Shape *shape);
bool scene_tests_on_floor(const Scene *scene, const Shape *shape);
bool scene_has_triangle_in_space(const Scene *scene);
/* In place of all that the scene had. */
void scene_set_cutter(Scene *scene, Cutter cutter);

#endif
