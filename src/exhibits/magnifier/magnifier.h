/* What floating point does to an edge. */
#ifndef EXHIBITS_MAGNIFIER_MAGNIFIER_H
#define EXHIBITS_MAGNIFIER_MAGNIFIER_H

#include "exhibits/exhibit.h"

extern const Exhibit MAGNIFIER_EXHIBIT;

#endif
