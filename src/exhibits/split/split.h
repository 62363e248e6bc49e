/* A convex polygon against a line. */
#ifndef EXHIBITS_SPLIT_SPLIT_H
#define EXHIBITS_SPLIT_SPLIT_H

#include "exhibits/exhibit.h"

extern const Exhibit SPLIT_EXHIBIT;

#endif
