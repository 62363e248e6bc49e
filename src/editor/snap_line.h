/* Drawing, turning and sliding a line by hand.
 *
 * Q and R land on the grid, so that N and c are numbers to work with on paper. A line that nearly
 * meets a vertex goes exactly through it, but only if the vertex is simple. Lines through the long
 * crossings of earlier cuts would make the numbers longer with every cut. */
#ifndef EDITOR_SNAP_LINE_H
#define EDITOR_SNAP_LINE_H

#include "editor/snap.h"

HalfSpace snap_new_line(const Snapper *snapper, hp_vec2 from, hp_vec2 to);
/* The free point of a line that turns about `pivot`. */
Vector snap_aim(const Snapper *snapper, Vector pivot, hp_vec2 at);
HalfSpace snap_slide(const Snapper *snapper, const HalfSpace *line, hp_vec2 by);

#endif
