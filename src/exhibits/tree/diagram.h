/* The tree, with P's path lit. One that is too wide shows the path alone, and folds the rest. */
#ifndef EXHIBITS_TREE_DIAGRAM_H
#define EXHIBITS_TREE_DIAGRAM_H

#include "exhibits/exhibit.h"

void tree_diagram(const Drawing *drawing, Blocks *out);

#endif
