/* Which side of a line is P on? The Board's subject when it has no shape. */
#ifndef EXHIBITS_SIDE_SIDE_H
#define EXHIBITS_SIDE_SIDE_H

#include "exhibits/exhibit.h"

extern const Exhibit SIDE_EXHIBIT;

#endif
