/* The 3D view, where the line is a slice of a plane. space.c has the view, its controls and the
 * exhibit that splits a polygon there, and picture.c draws. exhibits/foot/ shares the view. */
#ifndef EXHIBITS_SPACE_SPACE_H
#define EXHIBITS_SPACE_SPACE_H

#include "exhibits/exhibit.h"

/* ---- space.c ---- */

extern const View SPACE_VIEW;
extern const Exhibit SPACE_EXHIBIT;

/* How far the line's plane leans, in degrees from upright. */
extern const Term TILT_OPTION;
int tilt_of(const Setup *setup);

/* Whether the drawing's state is a Split. */
static inline bool space_is_splitting(const Drawing *drawing) {
    return drawing->shape && drawing->exhibit == &SPACE_EXHIBIT;
}

/* Whether there is a button for the strip of examples. */
bool space_offers_gallery(const Drawing *drawing);
void space_draw_controls(const Drawing *drawing);

/* ---- picture.c ---- */

void space_picture(const Drawing *drawing);
/* Its parts, for another exhibit to draw its subject between. */
void space_draw_scene(const Drawing *drawing);
void space_draw_probe(const Drawing *drawing);
void space_finish(const Drawing *drawing);

/* For an exhibit that uses every plane. Together they bound a solid, of which each has a face. The
 * first draws the floor, the resting shapes and the far faces, and the second the near faces.
 * `stressed` is the index of a plane to draw whole, or SIZE_MAX. */
void space_draw_behind(const Drawing *drawing, size_t stressed);
void space_draw_in_front(const Drawing *drawing, size_t stressed);
void space_draw_plane_handles(const Drawing *drawing);

/* Straight to the floor, since without perspective nothing else shows how high a point is. */
void height_draw_stick(const Drawing *drawing, hp_vec3 p);
/* The arrows that raise and lower it. */
void height_draw_handle(const Drawing *drawing, Handle handle, hp_vec3 p);

/* Where the handle that tilts the plane would be, for this plane through the scene's line. */
hp_vec3 space_tilt_handle(const Display *display, const HalfSpace *tilted);

#endif
