/* Points as they were written, before anyone asks whether they suit their statement. */
#ifndef SCENE_FORMAT_TUPLES_H
#define SCENE_FORMAT_TUPLES_H

#include "number/vector.h"
#include "scene/format/scanner.h"

typedef struct {
    Vector point;
    size_t count;            /* of coordinates; those after the third are dropped */
    const char *start, *end; /* its text */
} Tuple;

/* Start from {0}, and free `items`. */
typedef struct {
    Tuple *items;
    size_t count, capacity;
} Tuples;

/* Fails past the limit on a scene's points. */
bool tuples_add(Scanner *scanner, Tuples *tuples, Tuple tuple);
void tuple_set(Tuple *tuple, size_t axis, Number value);
bool fail_too_many_points(Scanner *scanner);

#endif
