/* A convex piece of a figure, as the borders that go round it. To cut it, keep the borders that
 * have an end on the wanted side, and add the line. No point is computed until the last.
 *
 * Edges that no line meets may be left out. Between two edges of an outline, all the polygon's
 * vertices are then on the same sides, and the last of them stands for the rest. */
#ifndef LIBRARY_FAST_OUTLINE_H
#define LIBRARY_FAST_OUTLINE_H

#include "library/exact/corner.h"

typedef struct hp_outline {
    void *borders; /* each is a size_t, but the room may have been declared as something else */
    size_t count;
} hp_outline;

/* The whole polygon, or nothing if it has no area. Only a short one keeps all its edges. A longer
 * one keeps at most four for each line if it is convex, and otherwise what fits the room. */
enum { HP_SHORT_OUTLINE = 16 };
void hp_outline_start(hp_outline *outline, size_t room, const hp_figure *figure);

/* How a line passes an outline. Each array is indexed by 1 + a sign. */
typedef struct hp_survey {
    size_t border; /* the line's */
    bool seen[3];
    size_t enters[3], leaves[3]; /* places in the outline */
} hp_survey;

void hp_outline_survey(hp_survey *survey, hp_outline outline, const hp_figure *figure, size_t line);

/* The piece on one side of a line that has corners on both. It has at most one border more. */
void hp_outline_cut(hp_outline *piece, hp_outline whole, const hp_survey *survey, int side);

/* The points and corners of hp_polygon2_clip, and their count. The outline may lie at the very end
 * of the room for the points. */
size_t hp_outline_round(hp_outline outline, const hp_figure *figure, hp_vec2 *points,
                        hp_corner *corners);

#endif
