/* The worst scenes that the limits allow. Each function adds statements to a scene's text. */
#ifndef SUPPORT_CROWDS_H
#define SUPPORT_CROWDS_H

#include "base/text.h"

/* These all hold the origin, and reach about 10 times `scale` from it. */
void crowd_large_triangles(Buffer *text, int count, double scale);
void crowd_slivers(Buffer *text, int count, double scale);
void crowd_large_polygons(Buffer *text, int count, double scale);
/* With P pinned exactly on an edge of each, where only big numbers can tell. */
void crowd_identical_triangles(Buffer *text, int count, double scale);
void crowd_flat_triangles(Buffer *text, int count, double scale);
/* Side by side, in a square. */
void crowd_small_polygons(Buffer *text, int count, double scale);

/* One polygon of `count` vertices. The crown is the circle with every other vertex raised. */
void crowd_circle(Buffer *text, int count, double scale);
void crowd_crown(Buffer *text, int count, double scale);
void crowd_leaning_circle(Buffer *text, int count, double scale); /* exactly flat */
/* As flat, but few doubles lie in its plane, so that a corner can seldom be dragged. */
void crowd_awkward_circle(Buffer *text, int count, double scale);
void crowd_scribble(Buffer *text, int count, double scale);

/* Twelve goals, slow to check and never met. */
void crowd_goals(Buffer *text);
/* Random letters, with a space about every `word_length` of them. */
void crowd_words(Buffer *text, size_t length, int word_length);

#endif
