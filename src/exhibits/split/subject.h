/* The polygon that a page is about, and its line or plane. */
#ifndef EXHIBITS_SPLIT_SUBJECT_H
#define EXHIBITS_SPLIT_SUBJECT_H

#include "library/literal.h"
#include "report/cuts.h"

/* More would not fit the buttons of a question. */
enum { MOST_ASKED_VERTICES = 9 };

#define VERTEX_ARGUMENT                                                                            \
    { .kind = ARGUMENT_WHOLE, .name = "the vertex", .high = MOST_ASKED_VERTICES - 1, .letter = "V" }

typedef struct {
    const Shape *polygon;
    size_t count;
    Cutter cutter;
    hp_plane plane;
    int signs[MOST_ASKED_VERTICES];
    size_t crossing_count;
} Subject;

Subject subject_of(const Scene *figure);
bool edge_is_crossed(const Subject *subject, size_t edge);
/* The first vertex of an ARGUMENT_EDGE that is crossed, or else SIZE_MAX. */
size_t crossed_edge(const Subject *subject, double edge);
/* As the panel numbers them: even where the boundary goes from + to -, and odd where it comes back.
 */
size_t crossing_number(const Subject *subject, size_t edge);
hp_vec3 crossing_point(const Subject *subject, size_t edge);

typedef struct {
    hp_point points[2][HP_LIST_ROOM(MOST_ASKED_VERTICES)];
    size_t counts[2]; /* positive, and negative */
} Lists;

/* What the code on screen returns, whether the polygon is convex or not. */
Lists subject_cut(const Subject *subject);
void subject_walk(const Subject *subject, hp_tracer *trace);

/* These are each a Lack. */
const char *lacks_subject(const Scene *figure, const double *values);
const char *lacks_vertex(const Scene *figure, const double *values);
const char *lacks_crossed_edge(const Scene *figure, const double *values);
/* Convex, with heights of both signs. */
const char *lacks_split(const Scene *figure, const double *values);

#endif
