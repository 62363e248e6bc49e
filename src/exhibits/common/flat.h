/* The polygon in focus, for the exhibits that work in 2D alone. */
#ifndef EXHIBITS_COMMON_FLAT_H
#define EXHIBITS_COMMON_FLAT_H

#include "exhibits/exhibit.h"

static inline bool flat_is_usable(const Shape *shape) {
    return shape->is_2d && shape_is_convex(shape);
}

/* Returns whether the shape in focus is unusable, and then the panel has said why. */
bool flat_explain_unusable(const Drawing *drawing, Blocks *out);

/* What is tested in 2D. */
static inline const char *flat_probe_name(const Drawing *drawing) {
    return number_sign(scene_probe(drawing->scene).z) ? "P's foot" : "P";
}

/* V0, V1 and so on, unless there are too many. */
void flat_label_vertices(const Drawing *drawing);

#endif
