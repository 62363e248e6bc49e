/* The polygon in focus, for the exhibits that work in 2D alone. */
#ifndef EXHIBITS_COMMON_FLAT_H
#define EXHIBITS_COMMON_FLAT_H

#include "exhibits/exhibit.h"

/* Start from {0}. */
typedef struct {
    Shape *shape;
    hp_vec2 *vertices;
    hp_check check;
    bool is_on_floor, is_usable, can_step;
    hp_line lines[SCENE_LINE_LIMIT];
    size_t line_count;
} FlatPolygon;

/* Catches up with the display, and returns whether the polygon or a line has changed. */
bool flat_follow(FlatPolygon *flat, const Display *display);
void flat_release(FlatPolygon *flat);

/* Returns whether the polygon is unusable, and then the panel has said why. */
bool flat_explain_unusable(const Drawing *drawing, Column *column, const FlatPolygon *flat);
/* What is tested in 2D. */
static inline const char *flat_probe_name(const Drawing *drawing) {
    return drawing->scene->probe_z != 0 ? "P's foot" : "P";
}

/* V0, V1 and so on, unless there are too many. */
void flat_label_vertices(const Drawing *drawing);

#endif
