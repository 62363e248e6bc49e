/* A page's picture: the bare figure, with only the sketches that the page names. */
#ifndef EXHIBITS_COMMON_SKETCH_H
#define EXHIBITS_COMMON_SKETCH_H

#include "exhibits/common/named.h"
#include "exhibits/common/shapes.h"
#include "number/print.h"

void sketch_picture(const Drawing *drawing);
/* For a view whose bare figure is its own picture with the answers hidden. */
void sketch_over_picture(const Drawing *drawing);
/* `figure`, `coordinates` and `line`, which only change how the bare figure is drawn. */
extern const Sketch FIGURE_SKETCHES[];

static inline Point floor_on_screen(const Drawing *drawing, hp_vec2 p) {
    return on_screen(drawing, point_on_floor(p));
}

/* It stops `short_by` points before its end. */
void sketch_arrow(const Drawing *drawing, hp_vec2 from, hp_vec2 to, double short_by, Color color);
void sketch_segment(const Drawing *drawing, hp_vec2 a, hp_vec2 b, PathStyle path, double width,
                    Color color);
/* Beside the middle of a-b, on the side that faces away from `away`. */
void sketch_label_beside(const Drawing *drawing, hp_vec2 a, hp_vec2 b, hp_vec2 away, Color color,
                         const char *text);
/* In the middle of a shape, if there is room. */
void sketch_label_within(const Drawing *drawing, const hp_vec3 *points, size_t count, Color color,
                         const char *text);
void sketch_badge(const Drawing *drawing, Point at, int sign);
/* "+6" */
Phrase signed_text(Number number);

#endif
