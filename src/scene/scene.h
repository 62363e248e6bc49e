/* The document: shapes, half-spaces, and at most one probe, all in exact numbers.
 *
 * Copies of a scene share their shapes, so that history can keep whole scenes cheaply. {0} is the
 * empty scene. A file can hold every number in a scene: see number_can_be_saved. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "scene/claim.h"
#include "scene/half_space.h"
#include "scene/notes.h"
#include "scene/shape.h"

enum { SCENE_POINT_LIMIT = 100000, HALF_SPACE_LIMIT = 16, SCENE_BYTE_LIMIT = 16 << 20 };

typedef struct Scene {
    Shape **shapes; /* in file order; change one only through scene/edit.h */
    size_t shape_count, shape_capacity;
    /* Each is valid. They are all lines, or else one plane. */
    HalfSpace half_spaces[HALF_SPACE_LIMIT];
    size_t half_space_count;
    Arena digits; /* of the half-spaces' long numbers, which last until the scene is freed */
    Shape *probe; /* one point, or NULL */
    Claim claim;
    Setup setup;
    Notes *notes;
} Scene;

/* The scene takes over the reference. */
void scene_append(Scene *scene, Shape *shape);
/* Copies it to that place, which may be the one after the last. */
void scene_set_half_space(Scene *scene, size_t index, const HalfSpace *half_space);
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);

/* Compares the shapes, the half-spaces and the probe. */
bool scene_same_geometry(const Scene *a, const Scene *b);

/* "" when there is none. */
const char *scene_title(const Scene *scene);
/* NULL when the scene has no page, text, task, explanation or goal. */
const Lesson *scene_lesson(const Scene *scene);
bool scene_is_guided(const Scene *scene);

/* The number, from 1, of the first shape that is written with the keyword, or 0. */
size_t scene_first_written(const Scene *scene, ShapeKeyword keyword);
/* What SCENE_POINT_LIMIT counts. */
size_t scene_point_count(const Scene *scene);

/* What a split is by: the first half-space, or NULL. */
static inline const HalfSpace *scene_cutter(const Scene *scene) {
    return scene->half_space_count ? scene->half_spaces : NULL;
}

static inline size_t scene_line_count(const Scene *scene) {
    return half_space_is_line(scene_cutter(scene)) ? scene->half_space_count : 0;
}

static inline bool scene_has_plane(const Scene *scene) {
    return scene->half_space_count > scene_line_count(scene);
}

/* Of the first so many half-spaces, as the algorithms take them. */
const Plane *scene_planes(Arena *arena, const Scene *scene, size_t count);

/* The origin, if there is no probe. */
static inline Vector scene_probe(const Scene *scene) {
    return scene->probe ? scene->probe->points[0] : (Vector){0};
}

/* Whether it has a plane or a point off the floor, which a view from above cannot show. */
bool scene_is_spatial(const Scene *scene);
/* Whether the shape has three corners, and they or P are off the floor, or else all on it. */
bool scene_tests_in_space(const Scene *scene, const Shape *shape);
bool scene_tests_on_floor(const Scene *scene, const Shape *shape);
bool scene_has_triangle_in_space(const Scene *scene);

/* Makes the first triangle and the probe, and the first polygon and line, the claim's question. */
void scene_note_claims_question(Scene *scene);
/* Whether that claim was made, and the scene still asks its question. */
bool scene_has_claim(const Scene *scene, ClaimKind kind);
bool scene_has_any_claim(const Scene *scene);

/* The change's first triangle takes the place of the scene's first, and so on for every kind. What
 * is left over is added. The setup becomes the change's. */
void scene_apply_change(Scene *scene, const Scene *change);
/* A copy of the lesson's scene, as that page begins. */
Scene page_scene(const Scene *scene, size_t page);
/* The shape that a page is about: the one in focus, or else the first of its kind. May be NULL. */
const Shape *scene_subject(const Scene *scene, ShapeKeyword keyword);
/* Whether every x and y is a whole number. */
bool scene_is_whole(const Scene *scene);

#endif
