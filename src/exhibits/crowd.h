/* The one rule for crowds: a frame draws at most so many things, always with the shape in focus,
 * and says what it left out. Thousands of shapes on top of one another take seconds to paint, and
 * show no more than hundreds do. The limits are counts and not times, so that a scene looks the
 * same on every machine. No answer depends on them. */
#ifndef EXHIBITS_CROWD_H
#define EXHIBITS_CROWD_H

#include "canvas/camera.h"
#include "explain/facts.h"

enum {
    MOST_SHAPES_DRAWN = 300,
    MOST_SHAPES_FILLED = 150,  /* with more in view, all but the focus get only a thin outline */
    MOST_THICK_OUTLINES = 100, /* among more, thin ones are clearer */
    MOST_TRIANGLES_LIT = 20,   /* of those that contain P */
    /* These two count long edges in view, of one shape or of all: see plot_count_edges. */
    MOST_EDGES_DRAWN = 2000,
    MOST_EDGES_FILLED = 1000,
    MOST_TANGLE_FILLED = 100, /* vertices of a polygon that is not convex */
    /* Past these, a label or a dot for every vertex would hide a polygon. */
    MOST_BADGES = 24,
    MOST_DOTS = 200,
    MOST_PIXEL_ROWS = 5000, /* that the Pixels view scans, over all the triangles' boxes */
    /* Every step runs the algorithm again from its start, and nobody would get through more. */
    MOST_VERTICES_TO_STEP = 2000
};

typedef struct {
    size_t index;
    SplitFacts facts;
} CrowdPolygon;

typedef struct {
    ShapeList shown;
    size_t in_view; /* how many there were to choose from */
    bool is_plain;  /* those out of focus get a thin outline and nothing more */
    CrowdPolygon *polygons;
    size_t polygon_count;
} Crowd;

/* Reuses the room of `shapes`, and keeps an even sample of at most `most` of those in view. The one
 * numbered `focus`, from 1, is always among them if it is in view. */
Crowd crowd_choose(const Scene *scene, const Camera *camera, ShapeList shapes, size_t most,
                   size_t focus);
/* Fills in `polygons`, with all that are shown but the one in focus, which its exhibit splits. */
void crowd_split(Arena *arena, Crowd *crowd, const Scene *scene, const HalfSpace *cutter,
                 size_t focus);

static inline bool shape_can_be_stepped(const Shape *shape) {
    return shape->count <= MOST_VERTICES_TO_STEP;
}

#endif
