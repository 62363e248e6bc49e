/* The cells that several lines make of a polygon, and their BSP tree. */
#ifndef EXHIBITS_TREE_TREE_H
#define EXHIBITS_TREE_TREE_H

#include "exhibits/exhibit.h"

extern const Exhibit TREE_EXHIBIT;

#endif
