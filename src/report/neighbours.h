/* The numbers of one picture or list, so that each can be given the digits that tell it from the
 * others. Start from {0}, add, then sort. cuts.h makes the sets that a polygon needs. */
#ifndef REPORT_NEIGHBOURS_H
#define REPORT_NEIGHBOURS_H

#include "report/ratio.h"

typedef struct {
    struct Neighbour *items;
    size_t count, capacity;
} Neighbours;

void neighbours_add(Neighbours *set, Ratio number);
void neighbours_add_point(Neighbours *set, hp_vec3 point);
void neighbours_sort(Neighbours *set);
void neighbours_free(Neighbours *set);

/* Enough significant digits that rounding takes the number under half way to any other in the
 * set, which may be NULL. */
int neighbours_digits(const Neighbours *set, Ratio number);

#endif
