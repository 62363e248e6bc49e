#include "exhibits/crowd.h"

#include "base/memory.h"
#include "canvas/plot.h"

#include <stdlib.h>

/* Costs are in nanoseconds on a modest laptop. They are estimated and not timed, so that a scene
 * looks the same on every machine. */
static const double BUDGETS[] = {[CROWD_RESTING] = 12e6, [CROWD_LIT] = 6e6};
static const double VERTEX_COST = 40, SPLIT_COST = 900;

bool triangle_is_tiny(const Camera *camera, const Shape *triangle) {
    const hp_vec3 *corners = triangle->points;
    const double most = 12 * camera->unit;
    for (int i = 1; i < 3; i++)
        if (fabs(corners[i].x - corners[0].x) > most || fabs(corners[i].y - corners[0].y) > most ||
            fabs(corners[i].z - corners[0].z) > most)
            return false;
    return true;
}

static double cost_of_arithmetic(const Shape *shape, size_t cutter_effort) {
    const size_t own = points_effort(shape->points, shape->count);
    if (shape->kind == SHAPE_TRIANGLE)
        return 3 * VERTEX_COST * (double)own;
    return (SPLIT_COST + VERTEX_COST * (double)shape->count) *
           (double)(own > cutter_effort ? own : cutter_effort);
}

/* Of painting it in full, on top of the plain outline. */
static double cost_of_finish(const Scene *scene, const Camera *camera, const Shape *shape,
                             CrowdLook look, PlotCost cost) {
    if (shape->kind == SHAPE_POLYGON)
        return cost.fill + (scene->shape_count <= MOST_THICK_OUTLINES ? cost.thick_outline : 0);
    if (look == CROWD_LIT)
        return cost.fill + cost.thick_outline;
    return triangle_is_tiny(camera, shape) ? 0 : cost.fill;
}

/* Multiples of the golden ratio are spread evenly, and a larger share keeps all that a smaller one
 * had, so shapes do not flicker as the view moves. */
static bool is_in_share(size_t index, double share) {
    const double turns = (double)index * 0.6180339887498949;
    return turns - (double)(size_t)turns < share;
}

Crowd crowd_choose(const Scene *scene, const Camera *camera, ShapeList shapes, CrowdLook look,
                   size_t focus) {
    const size_t cutter_effort = points_effort(cutter_plane(scene_cutter(scene)).points, 3);
    Crowd crowd = {.shown = shapes};
    double plain = 0, finish = 0;
    for (size_t i = 0; i < shapes.count; i++) {
        const Shape *shape = scene->shapes[shapes.indices[i]];

        const PlotCost cost = plot_cost(camera, shape->points, shape->count);
        if (!cost.is_in_view)
            continue;
        shapes.indices[crowd.in_view++] = shapes.indices[i];
        plain += cost_of_arithmetic(shape, cutter_effort) + cost.thin_outline;
        /* A cut is drawn with each piece, and once more by itself. */
        plain += shape->kind == SHAPE_POLYGON ? 3 * cost.line_across : 0;
        finish += cost_of_finish(scene, camera, shape, look, cost);
    }
    /* One shape alone is looked after by common/outline.c. */
    crowd.is_plain = crowd.in_view > 1 && plain + finish > BUDGETS[look];
    crowd.shown.count = 0;
    /* Only to look through so many takes time too, so a sample gets less than the whole budget. */
    const double share = crowd.is_plain && plain > BUDGETS[look] ? 0.4 * BUDGETS[look] / plain : 1;
    for (size_t i = 0; i < crowd.in_view; i++)
        if (shapes.indices[i] + 1 == focus || is_in_share(shapes.indices[i], share))
            shapes.indices[crowd.shown.count++] = shapes.indices[i];
    return crowd;
}

void crowd_split(Crowd *crowd, const Scene *scene, Cutter cutter, size_t focus) {
    size_t count = 0;
    for (size_t i = 0; i < crowd->shown.count; i++)
        count += scene->shapes[crowd->shown.indices[i]]->kind == SHAPE_POLYGON;
    crowd->polygons = memory_new(count, sizeof *crowd->polygons);
    for (size_t i = 0; i < crowd->shown.count; i++) {
        const Shape *shape = scene->shapes[crowd->shown.indices[i]];
        if (shape->kind != SHAPE_POLYGON || crowd->shown.indices[i] + 1 == focus)
            continue;
        CrowdPolygon *polygon = &crowd->polygons[crowd->polygon_count++];
        polygon->index = crowd->shown.indices[i];
        polygon_answer(&polygon->answer, shape, cutter);
    }
}

void crowd_free(Crowd *crowd) {
    for (size_t i = 0; i < crowd->polygon_count; i++)
        polygon_answer_free(&crowd->polygons[i].answer);
    free(crowd->polygons);
    free(crowd->shown.indices);
}
