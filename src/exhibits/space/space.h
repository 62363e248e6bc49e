/* The 3D view: the line as a slice of a plane. */
#ifndef EXHIBITS_SPACE_SPACE_H
#define EXHIBITS_SPACE_SPACE_H

#include "exhibits/exhibit.h"

extern const Exhibit SPACE_EXHIBIT;

#endif
