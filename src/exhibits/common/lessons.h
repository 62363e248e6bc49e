/* What the exhibits' words for lessons share: the points that a lesson names, and sketches. */
#ifndef EXHIBITS_COMMON_LESSONS_H
#define EXHIBITS_COMMON_LESSONS_H

#include "exhibits/common/picture.h"
#include "explain/facts.h"
#include "number/print.h"
#include "scene/scene.h"

/* ---- The points that a lesson calls A, B, C, P, Q and R ---- */

/* The words for arrows between those points, such as "AP", and for edges, such as "AB". */
extern const char *const ARROW_WORDS[], *const EDGE_WORDS[];
#define ARROW_ARGUMENT                                                                             \
    { .kind = ARGUMENT_CHOICE, .name = "arrow", .words = ARROW_WORDS }
#define EDGE_ARGUMENT                                                                              \
    { .kind = ARGUMENT_CHOICE, .name = "edge", .words = EDGE_WORDS }

/* An arrow of the scene, together with P. Every z is 0. */
typedef struct {
    const char *name;
    Vector from, to, p;
} Arrow;

/* ABC, or NULL. */
static inline const Shape *triangle_named(const Scene *scene) {
    return scene_subject(scene, KEYWORD_TRIANGLE);
}

Vector point_named(const Scene *scene, char name);
Arrow arrow_named(const Scene *scene, double word);
/* About ABC and P. */
TriangleFacts facts_named(Arena *arena, const Scene *scene);

/* Each returns what the scene is missing for a question, or NULL. For the first two, `values` holds
 * the place of a word in ARROW_WORDS. */
const char *lacks_arrow(const Scene *scene, const double *values);
const char *lacks_arrow_or_probe(const Scene *scene, const double *values);
const char *lacks_line(const Scene *scene, const double *values);
const char *lacks_triangle(const Scene *scene, const double *values);
const char *lacks_triangle_or_probe(const Scene *scene, const double *values);
/* A convex polygon on the floor, and a line at least. */
const char *lacks_flat_cut(const Scene *scene, const double *values);

/* ---- A page's picture: the bare scene, with only the sketches that the page names ---- */

void sketch_picture(const Drawing *drawing);
/* For a view whose bare scene is its own picture with the answers hidden. */
void sketch_over_picture(const Drawing *drawing);
/* `figure`, `coordinates` and `line`, which only change how the bare scene is drawn. */
extern const Sketch FIGURE_SKETCHES[];

static inline Point floor_on_screen(const Drawing *drawing, hp_vec2 p) {
    return on_screen(drawing, point_on_floor(p));
}

/* It stops `short_by` points before its end. */
void sketch_arrow(const Drawing *drawing, hp_vec2 from, hp_vec2 to, double short_by, Color color);
void sketch_segment(const Drawing *drawing, hp_vec2 a, hp_vec2 b, PathStyle path, double width,
                    Color color);
/* Beside the middle of a-b, on the side that faces away from `away`. */
void sketch_label_beside(const Drawing *drawing, hp_vec2 a, hp_vec2 b, hp_vec2 away, Color color,
                         const char *text);
/* In the middle of a shape, if there is room. */
void sketch_label_within(const Drawing *drawing, const hp_vec3 *points, size_t count, Color color,
                         const char *text);
void sketch_badge(const Drawing *drawing, Point at, int sign);
/* "+6" */
Phrase signed_text(Number number);

#endif
