/* A point in a convex polygon: the triangle's test, with more edges. */
#ifndef EXHIBITS_INSIDE_INSIDE_H
#define EXHIBITS_INSIDE_INSIDE_H

#include "exhibits/exhibit.h"

extern const Exhibit INSIDE_EXHIBIT;

#endif
