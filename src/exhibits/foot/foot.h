/* A point against a triangle in space: its side of the plane, and where its foot is. */
#ifndef EXHIBITS_FOOT_FOOT_H
#define EXHIBITS_FOOT_FOOT_H

#include "exhibits/exhibit.h"

extern const Exhibit FOOT_EXHIBIT;
/* The Board's, which has no answer to give and leads to the other. */
extern const Exhibit FOOT_FROM_ABOVE_EXHIBIT;

#endif
