/* Chooses the shapes that a frame draws, and splits the polygons among them. */
#include "exhibits/crowd.h"

#include "canvas/plot.h"

/* Multiples of the golden ratio are spread evenly, and a larger share keeps all that a smaller one
 * had, so shapes do not flicker as the view moves. */
static bool is_in_share(size_t index, double share) {
    const double turns = (double)index * 0.6180339887498949;
    return turns - (double)(size_t)turns < share;
}

Crowd crowd_choose(const Scene *scene, const Camera *camera, ShapeList shapes, size_t most,
                   size_t focus) {
    Crowd crowd = {.shown = {.indices = shapes.indices}};
    size_t edges = 0, room = most;
    for (size_t i = 0; i < shapes.count; i++) {
        const size_t index = shapes.indices[i];
        const Shape *shape = scene->shapes[index];
        if (!plot_is_in_view(camera, shape->nearest, shape->count))
            continue;
        shapes.indices[crowd.in_view++] = index;
        room -= index + 1 == focus;
        /* outline_draw draws no more than the limit of any one shape. */
        const size_t own = plot_count_edges(camera, shape->nearest, shape->count);
        edges += own < MOST_EDGES_DRAWN ? own : MOST_EDGES_DRAWN;
    }
    crowd.is_plain =
        crowd.in_view > MOST_SHAPES_FILLED || (crowd.in_view > 1 && edges > MOST_EDGES_FILLED);
    const double share = fmin((double)most / fmax(1, (double)crowd.in_view),
                              MOST_EDGES_DRAWN / fmax(1, (double)edges));
    for (size_t i = 0; i < crowd.in_view; i++) {
        const size_t index = shapes.indices[i];
        const bool is_in_focus = index + 1 == focus;
        if (is_in_focus || (room > 0 && is_in_share(index, share))) {
            shapes.indices[crowd.shown.count++] = index;
            room -= !is_in_focus;
        }
    }
    return crowd;
}

void crowd_split(Arena *arena, Crowd *crowd, const Scene *scene, const HalfSpace *cutter,
                 size_t focus) {
    crowd->polygons = arena_new(arena, crowd->shown.count, sizeof *crowd->polygons);
    for (size_t i = 0; i < crowd->shown.count; i++) {
        const size_t index = crowd->shown.indices[i];
        const Shape *shape = scene->shapes[index];
        if (shape->written.keyword == KEYWORD_POLYGON && index + 1 != focus)
            crowd->polygons[crowd->polygon_count++] =
                (CrowdPolygon){index, split_facts(arena, shape, cutter)};
    }
}
