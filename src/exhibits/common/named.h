/* The points that a lesson calls A, B, C, P, Q and R, and what a figure may lack. */
#ifndef EXHIBITS_COMMON_NAMED_H
#define EXHIBITS_COMMON_NAMED_H

#include "explain/facts.h"
#include "scene/scene.h"

/* Arrows between them. The edges are the first five. */
extern const char *const ARROW_WORDS[], *const EDGE_WORDS[];
#define ARROW_ARGUMENT                                                                             \
    { .kind = ARGUMENT_CHOICE, .name = "arrow", .words = ARROW_WORDS }
#define EDGE_ARGUMENT                                                                              \
    { .kind = ARGUMENT_CHOICE, .name = "edge", .words = EDGE_WORDS }

/* An arrow of the figure, with P. Every z is 0. */
typedef struct {
    const char *name;
    Vector from, to, p;
} Arrow;

/* ABC, or NULL. */
static inline const Shape *triangle_named(const Scene *figure) {
    return scene_subject(figure, KEYWORD_TRIANGLE);
}

Vector point_named(const Scene *figure, char name);
Arrow arrow_named(const Scene *figure, double word);
/* About ABC and P. */
TriangleFacts facts_named(Arena *arena, const Scene *figure);

/* Each returns what the figure is missing for a question, or NULL. The first two take an arrow. */
const char *lacks_arrow(const Scene *figure, const double *values);
const char *lacks_arrow_or_probe(const Scene *figure, const double *values);
const char *lacks_nothing(const Scene *figure, const double *values);
const char *lacks_line(const Scene *figure, const double *values);
const char *lacks_triangle(const Scene *figure, const double *values);
const char *lacks_triangle_or_probe(const Scene *figure, const double *values);
/* A convex polygon on the floor, and a line at least. */
const char *lacks_flat_cut(const Scene *figure, const double *values);

#endif
