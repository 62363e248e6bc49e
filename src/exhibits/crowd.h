/* Which shapes a frame draws. Thousands of them on top of one another take seconds to paint and
 * show no more than hundreds do, so past a budget they lose their fills, and then only some are
 * drawn. No answer depends on this. */
#ifndef EXHIBITS_CROWD_H
#define EXHIBITS_CROWD_H

#include "canvas/camera.h"
#include "scene/answer.h"

typedef enum { CROWD_RESTING, CROWD_LIT } CrowdLook;

/* Among more shapes than this, a thin outline is clearer, and far quicker. */
enum { MOST_THICK_OUTLINES = 100 };

typedef struct {
    size_t index;
    PolygonAnswer answer;
} CrowdPolygon;

typedef struct {
    ShapeList shown;
    size_t in_view; /* how many there were to choose from */
    bool is_plain;  /* they get a thin outline and nothing more */
    CrowdPolygon *polygons;
    size_t polygon_count;
} Crowd;

/* Takes over `shapes`. The one numbered `focus`, from 1, is never left out. A camera that orbits
 * sees no triangle that is tested on the floor. */
Crowd crowd_choose(const Scene *scene, const Camera *camera, ShapeList shapes, CrowdLook look,
                   size_t focus);
/* Fills in `polygons`, with all that are shown but the one in focus, which its exhibit splits. */
void crowd_split(Crowd *crowd, const Scene *scene, Cutter cutter, size_t focus);
void crowd_free(Crowd *crowd);

/* Its faint fill would be lost in its outline. */
bool triangle_is_tiny(const Camera *camera, const Shape *triangle);

#endif
