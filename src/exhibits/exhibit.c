#include "exhibits/exhibit.h"

#include <string.h>

Cutter view_cutter(const View *view, const Scene *scene, const Setup *setup) {
    return view->cutter ? view->cutter(scene, setup) : scene_cutter(scene);
}

bool view_shows_probe(const View *view, const Scene *scene) {
    return view->shows_triangles || (view->is_spatial && scene_has_triangle_in_space(scene));
}

Bounds view_bounds(const View *view, const Display *display, const Shape *only) {
    const Scene *scene = &display->scene;
    Bounds bounds = {0};
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (size_t j = 0;
             j < shape->count && (only ? shape == only : view_shows(view, scene, shape)); j++)
            bounds_add(&bounds, view->is_spatial ? shape->points[j]
                                                 : point_on_floor(point_flat(shape->points[j])));
    }
    for (size_t i = 0; i < scene->line_count && view->shows_polygons; i++) {
        bounds_add(&bounds, point_on_floor(scene->lines[i].q));
        bounds_add(&bounds, point_on_floor(scene->lines[i].r));
    }
    if (view->is_spatial && display->has_probe && view_shows_probe(view, scene))
        bounds_add(&bounds, probe_in_space(display));
    if (view->shows_triangles && (display->setup.pinned || scene->has_probe))
        bounds_add(&bounds, point_on_floor(display->setup.pinned ? display->probe : scene->probe));
    return bounds;
}

int topic_index(const Topic *topics, const char *word) {
    for (int i = 0; word && topics && topics[i].word; i++)
        if (!strcmp(topics[i].word, word))
            return i;
    return -1;
}

int topic_shown(const Topic *topics, const Setup *setup) {
    for (size_t i = 0; i < TOPIC_LIMIT; i++)
        if (topic_index(topics, setup->topics[i]) > 0)
            return topic_index(topics, setup->topics[i]);
    return 0;
}

/* Other rows keep their tabs. A first tab needs no mention, and may be another row's choice. */
void topic_choose(const Topic *topics, int index, Setup *setup) {
    const char *chosen[TOPIC_LIMIT] = {index ? topics[index].word : NULL};
    for (size_t i = 0, count = index > 0; i < TOPIC_LIMIT && count < TOPIC_LIMIT; i++)
        if (setup->topics[i] && topic_index(topics, setup->topics[i]) <= 0)
            chosen[count++] = setup->topics[i];
    memcpy(setup->topics, chosen, sizeof chosen);
}

size_t step_wanted(const Display *display) {
    return display->step ? display->step : SIZE_MAX;
}

Steps steps_of(const Display *display, const hp_listing *listing, const hp_tracer *trace,
               size_t count) {
    if (display->setup.hidden)
        return (Steps){.listing = listing, .trace = trace, .count = count};
    const size_t shown = step_wanted(display) < count ? display->step : count;
    return (Steps){listing, trace, count, shown, display->step && count, shown == count};
}
