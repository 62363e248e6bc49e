/* Exact snapping. What looks snapped has a sign of exactly 0, because each candidate is checked
 * with the library. What is not snapped lands on multiples of a power of two, whose arithmetic is
 * short enough to redo by hand. */
#ifndef EDITOR_SNAP_H
#define EDITOR_SNAP_H

#include "canvas/camera.h"
#include "scene/scene.h"
#include "ui/frame.h"

typedef struct {
    const Scene *scene;
    const Camera *camera;
    bool enabled;
    double cell_side;     /* unless it is 0, the centres of such cells stand in for the grid */
    size_t cut_triangle;  /* from 1: lines snap to its corners as to a polygon's */
    const Handle *moved;  /* what must not snap to itself, or NULL */
    const hp_vec2 *probe; /* a pinned P, or NULL */
} Snapper;

hp_vec2 snap_probe(const Snapper *snapper, hp_vec2 at);
/* For a corner, or the start of a new line. */
hp_vec2 snap_point(const Snapper *snapper, hp_vec2 at);
double snap_height(const Snapper *snapper, double z);
/* How far to move the whole of the `moved` shape. */
hp_vec2 snap_shift(const Snapper *snapper, hp_vec2 by);
/* The free point of a line that turns about `pivot`. `former` is where it was, or NULL. */
hp_vec2 snap_aim(const Snapper *snapper, hp_vec2 pivot, hp_vec2 at, const hp_vec2 *former);
hp_line snap_slide(const Snapper *snapper, hp_line line, hp_vec2 by);

/* The spacing of the places that are not snapped to anything. */
double snap_fine_step(const Snapper *snapper);
double round_to_step(double value, double step);

#endif
