/* The polygon that a page is about, with its line or plane, and its crossings by name. */
#ifndef EXHIBITS_SPLIT_SUBJECT_H
#define EXHIBITS_SPLIT_SUBJECT_H

#include "explain/facts.h"

/* More would not fit the buttons of a question. */
enum { MOST_ASKED_VERTICES = 9 };

#define VERTEX_ARGUMENT                                                                            \
    { .kind = ARGUMENT_WHOLE, .name = "the vertex", .high = MOST_ASKED_VERTICES - 1, .letter = "V" }

static inline Phrase crossing_name(const SplitFacts *facts, const Crossing *crossing) {
    return split_name(facts, (Corner){crossing->at, NO_VERTEX});
}

/* The figure must have what lacks_subject asks for. */
SplitFacts subject_facts(Arena *arena, const Scene *figure);
/* On the edge that an ARGUMENT_EDGE names, or NULL if that is not crossed. */
const Crossing *crossing_named(const SplitFacts *facts, double edge);

/* Each returns what the figure is missing for a question, or NULL. */
const char *lacks_subject(const Scene *figure, const double *values);
const char *lacks_vertex(const Scene *figure, const double *values);
const char *lacks_crossed_edge(const Scene *figure, const double *values);
/* Convex, with heights of both signs. */
const char *lacks_split(const Scene *figure, const double *values);

#endif
