/* The parts that the three views' pictures are made of. */
#ifndef VIEWS_PICTURE_H
#define VIEWS_PICTURE_H

#include "canvas/plot.h"
#include "ui/marks.h"
#include "views/study.h"

void board_draw(const View *view);
void space_draw(const View *view);
void maps_draw(const View *view);

/* grid.c. The numbers come last, and give way to other labels. */
void grid_draw(const View *view);
void grid_draw_numbers(const View *view);

/* triangle_picture.c */
void triangles_draw_resting(const View *view);
/* Returns whether it lit any. */
bool triangles_draw_lit(const View *view);
void triangle_draw_study(const View *view);
void probe_draw(const View *view);

/* owners_picture.c */
void owners_draw(const View *view);
void owners_draw_sample(Frame *frame, Point at, SampleKind kind);

/* polygon_picture.c. Side 1 or -1 draws what is on that side of the plane, and 0 all the rest. */
void polygons_draw_side(const View *view, int side);
void polygon_draw_marks(const View *view, int side);
void polygon_draw_labels(const View *view);

/* handles.c */
void handles_add_shapes(const View *view);
void handles_draw_line_ends(const View *view);
/* Last: the grip, if there is room for it, and the highlights. */
void handles_finish(const View *view);
void handles_draw_normal(const View *view, Point from, Point tip);

static inline Point on_screen(const View *view, hp_vec3 p) {
    return camera_project(view->camera, p);
}

static inline Paint resting_paint(const View *view) {
    return (Paint){color_faded(view->theme->shape, 0.12), view->theme->shape, 1.25};
}

#endif
