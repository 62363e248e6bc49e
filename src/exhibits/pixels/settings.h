/* The pixels' size and the boundary rule, and the commands that change them. */
#ifndef EXHIBITS_PIXELS_SETTINGS_H
#define EXHIBITS_PIXELS_SETTINGS_H

#include "exhibits/exhibit.h"

extern const Term PIXEL_SIDE_OPTION;

/* A power of two: the scene's, as far as the camera allows. */
double pixel_side(const Display *display);
bool pixels_can_shrink(const Display *display);
bool pixels_can_grow(const Display *display);
void pixels_resize(Change *change, int doublings);

/* Top-left, until another is chosen here or on the Board. */
Rule pixel_rule(const Setup *setup);
void pixels_choose_rule(Change *change, int rule);

#endif
