/* P against a triangle: the three signs, the shortcut, the weights and the owners. */
#ifndef EXHIBITS_TRIANGLE_TRIANGLE_H
#define EXHIBITS_TRIANGLE_TRIANGLE_H

#include "exhibits/exhibit.h"

extern const Exhibit TRIANGLE_EXHIBIT;

#endif
