/* The cells, stronger the nearer they are to P. */
#ifndef EXHIBITS_TREE_PICTURE_H
#define EXHIBITS_TREE_PICTURE_H

#include "exhibits/exhibit.h"

void tree_picture(const Drawing *drawing);

#endif
