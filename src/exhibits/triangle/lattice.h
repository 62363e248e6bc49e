/* Who owns each point of a lattice, under a boundary rule. */
#ifndef EXHIBITS_TRIANGLE_LATTICE_H
#define EXHIBITS_TRIANGLE_LATTICE_H

#include "scene/answer.h"

typedef enum {
    SAMPLE_OUTSIDE,
    SAMPLE_RIM, /* unowned, but on the outer boundary, where a neighbour might own it */
    SAMPLE_ONE_OWNER,
    SAMPLE_NO_OWNER, /* though triangles surround it */
    SAMPLE_MANY_OWNERS,
    SAMPLE_KINDS
} SampleKind;

typedef struct {
    hp_vec2 origin;
    double spacing;
    size_t columns, rows;
    unsigned char *samples; /* SampleKind, row by row */
    size_t counts[SAMPLE_KINDS];
} Lattice;

/* Samples the multiples of `spacing`, a power of two, between `low` and `high`. The caller keeps
 * that to a few hundred each way. If it would take too long, the lattice is {0}. */
Lattice lattice_sample(const Scene *scene, Rule rule, hp_vec2 low, hp_vec2 high, double spacing);
hp_vec2 lattice_point(const Lattice *lattice, size_t column, size_t row);
void lattice_free(Lattice *lattice);

size_t scene_count_owners(const Scene *scene, Rule rule, hp_vec2 p);

#endif
